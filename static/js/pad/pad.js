// The pad: turns taps and keys into a draft, and a draft into a saved score.

import { readCards } from "../lib/cards.js";
import { post } from "../lib/server.js";
import { keep, recall } from "../lib/storage.js";
import { heldUpBy, outbox, revisionSeen, send } from "../outbox/outbox.js";
import { can, cell, game, nextMissing, seat } from "../table/game.js";
import { ROWS, cardsOf, cardsToGo, changedCards, fieldsOf, inCards, kindOf, pendingWriteFor, newDraft, rowsOf, textOf } from "./draft.js";
import { conflictNotice, lasting, questionNotice, refusalNotice } from "./notices.js";
import { dropDraft, setAside, takeUp } from "./set-aside.js";
import { dialog, draw, form } from "./view.js";

const CHECK_AFTER = 120;
// Long enough that the second half of a double tap cannot give the next player a zero.
const SETTLE = 350;
const hasKeyboard = matchMedia("(pointer: fine)").matches;

export const ownSeat = dialog.dataset.ownSeat;
const state = {
  draft: null,
  checked: null, // the server's reading of the draft
  offered: null, // the only cards that this hand can hold, when the others are all in
  notices: [],
  asked: [], // codes of the questions on show; saving now answers them
  attempt: null, // the kind of the last save tried, until the draft changes
  typing: hasKeyboard,
  suits: false,
  more: false,
  sending: false,
  settling: false,
  hasOwnSeat: Boolean(ownSeat),
  movesOn: !ownSeat || recall("moves-on") === true,
};
let usualMode;
let checkTimer;

const cellPath = ({ round, seat }) => `${game().path}/rounds/${round}/seats/${seat}`;
const cellKey = ({ round, seat }) => `${round}:${seat}`;
const openName = () => `open:${game().path}`;
// Questions to a site that is not answering would only queue in front of the scores.
const consult = async (path, fields) => (heldUpBy() === "" ? null : post(path, fields));

export function resumePad() {
  const left = takeUp(openName());
  if (left && takeUp(cellKey(left)) && seat(left.seat) && game().rounds[left.round]) open(left.round, left.seat);
}

export function open(round, seatId, draft = takeUp(`${round}:${seatId}`) ?? newDraft(round, seatId, usualMode)) {
  setAside(openName(), { round, seat: seatId });
  Object.assign(state, { draft, checked: null, offered: null, notices: [], asked: [], attempt: null, more: false });
  redraw();
  if (!dialog.open) dialog.showModal();
  (hasKeyboard ? textField() : document.getElementById("pad-question")).focus();
  if (draft.mode !== "leftovers") check();
  offerRemaining();
}

export async function offerRemaining() {
  const { draft } = state;
  if (!draft || !can("offer_last_hand") || state.offered || draft.declined || nextMissing(draft.round, draft.seat)) return;
  const reply = await consult(`${cellPath(draft)}/remaining`, {});
  // Keys never change under a thumb that has begun.
  if (state.draft === draft && !textOf(draft) && reply?.cards?.length) state.offered = reply.cards;
  redraw();
}

export function redraw() {
  const { draft, movesOn } = state;
  if (!draft) return;
  if (!seat(draft.seat) || !game().rounds[draft.round]) return dialog.close();
  state.next = movesOn && !draft.correcting ? nextMissing(draft.round, draft.seat) : undefined;
  draw(state);
}

function textField() {
  return form.elements[inCards(state.draft) ? "cards" : "number"];
}

function edit(changes) {
  Object.assign(state.draft, changes);
  setAside(cellKey(state.draft), state.draft);
  // Rows that are still full keep their names until the server has read the new cards.
  const names = rowsOf(state.draft).map((row, at) => (row.length === ROWS[at].size && state.checked?.names?.[at]) || "");
  Object.assign(state, { checked: { names }, notices: [], asked: [], attempt: null });
  redraw();
  clearTimeout(checkTimer);
  checkTimer = setTimeout(check, CHECK_AFTER);
}

async function check() {
  const { draft } = state;
  if (!draft || !inCards(draft) || kindOf(draft) !== draft.mode) return;
  const fields = fieldsOf(draft);
  const reply = await consult(`${cellPath(draft)}/check`, fields);
  const moot = state.draft !== draft || state.attempt || JSON.stringify(fields) !== JSON.stringify(fieldsOf(draft));
  if (!reply || moot) return;
  state.checked = reply;
  const { code } = reply.error ?? {};
  // A word that is no card, or a hand that is short, is usually one that is still being entered.
  const unfinished = code === "unreadable_card" || (code === "wrong_hand_size" && cardsToGo(draft, reply));
  if (!code) ask(lasting(reply.warnings));
  else if (!unfinished) state.notices = [refusalNotice(reply.error)];
  redraw();
}

function ask(warnings) {
  state.notices = warnings.map(questionNotice);
  state.asked = [...state.asked, ...warnings.map(({ code }) => code)];
}

async function save(kind = state.attempt ?? kindOf(state.draft)) {
  if (state.sending || !kind) return;
  const { draft } = state;
  if (state.attempt && state.attempt !== kind) state.asked = [];
  Object.assign(state, { attempt: kind, sending: true });
  redraw();
  const pendingWrite = pendingWriteFor(draft, kind, state.checked, state.asked);
  const answer = send(pendingWrite, () => state.draft === draft);
  dropDraft(cellKey(draft));
  const reply = await answer;
  state.sending = false;
  if (state.draft !== draft) return redraw();
  if (!reply || reply.ok) return finish();
  if (kind === "out") draft.standing = "out";
  setAside(cellKey(draft), draft);
  if (reply.warnings) ask(reply.warnings);
  else if (reply.error.current) state.notices = [conflictNotice(reply.error, pendingWrite.cells[0].text)];
  else state.notices = [refusalNotice(reply.error)];
  redraw();
}

// A correction that was begun while its score was unsent builds on that score.
outbox.addEventListener("delivered", ({ detail: { pendingWrite, cell: sent, entry } }) => {
  const { draft } = state;
  const isSameCell = draft?.round === pendingWrite.round && draft.seat === sent.seat;
  if (isSameCell && draft.revision === revisionSeen(pendingWrite, sent)) draft.revision = entry.revision;
});

function finish() {
  const { round } = state.draft;
  dropDraft(cellKey(state.draft));
  redraw();
  if (!state.next) return dialog.close();
  state.settling = true;
  setTimeout(() => {
    state.settling = false;
    redraw();
  }, SETTLE);
  open(round, state.next.id);
}

function toggle(name) {
  state[name] = !state[name];
  redraw();
}

const editCards = (change) => edit({ cards: changedCards(state.draft, state.checked, change) });

function removeCard(card) {
  editCards((rows) => {
    const row = rows.find((cards) => cards.includes(card));
    row?.splice(row.lastIndexOf(card), 1);
  });
}

function addCard(card) {
  if (can("toggle_cards") && cardsOf(state.draft, state.checked).includes(card)) return removeCard(card);
  // Text that only the server can read is added to as it stands, so that none of it is lost.
  if (!readCards(state.draft.cards)) return edit({ cards: `${state.draft.cards.trim()} ${card} ` });
  editCards((rows) => (rows.length > 1 ? rows.find((row, at) => row.length < ROWS[at].size) : rows[0])?.push(card));
}

function takeBack() {
  const { draft } = state;
  if (!inCards(draft)) edit({ number: draft.number.slice(0, -1) });
  else if (readCards(draft.cards)) editCards((rows) => rows.findLast((row) => row.length)?.pop());
  else edit({ cards: draft.cards.replace(/\S+\s*$/, "") });
}

function setMode(mode) {
  if (can("remember_mode")) usualMode = mode;
  edit({ mode, cards: state.draft.cards.replace(/\s*[/|]/g, "") });
}

const ACTIONS = {
  back: takeBack,
  "all-cards"() {
    state.offered = null;
    edit({ declined: true });
  },
  out: () => save("out"),
  "sit-out": () => save("sat_out"),
  clear: () => save("clear"),
  "keep-theirs": finish,
  "more-buys": () => edit({ buys: state.draft.buys + 1 }),
  "fewer-buys": () => edit({ buys: Math.max(0, state.draft.buys - 1) }),
  suits: () => toggle("suits"),
  more: () => toggle("more"),
  "move-on"() {
    toggle("movesOn");
    keep("moves-on", state.movesOn);
  },
  typing() {
    toggle("typing");
    textField().focus();
  },
};

async function raiseDecks(decks) {
  const reply = await post(`${game().path}/decks`, { decks });
  if (reply?.ok) edit({});
}

dialog.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if (target === dialog || data.do === "close") return dialog.close();
  if (state.sending) return;
  if (data.do) ACTIONS[data.do]();
  else if (data.card) addCard(data.card);
  else if (data.mode) setMode(data.mode);
  else if (data.digit) edit({ number: state.draft.number + data.digit });
  else if (data.remove) removeCard(data.remove);
  else if (data.decks) raiseDecks(data.decks);
  else if (data.cards !== undefined) edit({ cards: data.cards, standing: data.cards ? null : "out" });
  else if (data.overwrite) {
    state.draft.revision = Number(data.overwrite);
    save();
  }
});

// A mouse on a key leaves the cursor in the text field, so that Enter still saves.
dialog.addEventListener("mousedown", (event) => {
  if (event.target.closest(".key, .card")) event.preventDefault();
});

form.addEventListener("input", ({ target }) => {
  if (target.name === "mode") setMode(target.value);
  else edit({ [target.name]: target.value });
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});

// Typing anywhere in the pad goes to its text field.
dialog.addEventListener("keydown", (event) => {
  const isText = event.key.length === 1 && event.key !== " " && !event.ctrlKey && !event.metaKey;
  if (isText && !event.target.matches("input:not([type])")) {
    Object.assign(state, { typing: true, more: false });
    redraw();
    textField().focus();
  }
});

dialog.addEventListener("close", () => {
  if (dialog.open || !state.draft) return;
  const { round, seat, correcting } = state.draft;
  // A draft is kept for a cell that is still blank. A correction that was not saved is called off.
  if (cell(round, seat).kind) dropDraft(cellKey(state.draft));
  dropDraft(openName());
  state.draft = null;
  document.getElementById(correcting ? `cell-${round}:${seat}` : `row-${seat}`)?.focus({ preventScroll: true });
});
