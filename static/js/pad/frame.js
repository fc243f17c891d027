// The pad's dialog. It shows one panel at a time, for the way that this phone enters scores.
//
// A panel is `{form, open(round, seatId, {way, isFirst}), focus(), draw(), leave(), isOvertaken(), draftWay(round, seatId)}`,
// and may have `wholeRound` and `heading`.

import { button, setText, shield } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { keep, recall } from "../lib/storage.js";
import { isLate, outbox, send, waiting } from "../outbox/outbox.js";
import { cell, game, seat, seated, turnedBackAt, unsentWrites } from "../table/game.js";
import { drawBanner } from "../table/provisional.js";
import { mayScore, ownSeat, scoresForAll } from "../table/turns.js";
import { dropDraft, setAside, takeUp } from "./set-aside.js";

// As long as a double tap can last: a question that has been showing for less has not been read.
const TIME_TO_READ = 750;

export const dialog = document.getElementById("pad");
const panels = {};
let showing = null;
let lastSent;
let askedAt = 0;

const openName = () => `open:${game().path}`;
const wayName = () => `way:${game().family}`;

export function addPanel(ways, panel) {
  for (const way of ways) panels[way] = panel;
}

function usualWay(isWanted = () => true) {
  return [recall(wayName()), ...Object.keys(game().ways)].find((way) => game().ways[way] && isWanted(way));
}

export const usualSeatWay = () => usualWay((way) => !panels[way].wholeRound);

/** The way of a half-entered score that still fits what is saved, if there is one. */
const draftWay = (round, seatId) => Object.values(panels).map((panel) => panel.draftWay(round, seatId)).find((way) => game().ways[way]);

/** A round goes on in the way that it was begun, where the rules allow no mixing. */
function wayOf(round, seatId) {
  const kinds = [turnedBackAt(round, seatId)?.cells[0], cell(round, seatId), ...seated(round).map(({ id }) => cell(round, id))].map((each) => each?.kind);
  const kind = kinds.find((each) => each && each !== "sat_out");
  if (!Object.values(panels).some(({ wholeRound }) => wholeRound) || !(kind || cell(round, seatId).kind)) return draftWay(round, seatId) ?? usualWay();
  const way = cell(round, seatId).kind !== "sat_out" && Object.keys(panels).find((each) => panels[each].wholeRound === kind && kind);
  return way || usualSeatWay();
}

export const isForWholeRound = (round) => Boolean(panels[wayOf(round)].wholeRound);

/** `way` is given when it has been chosen, and then holds for a score that was entered in another. */
export function openPad(round, seatId, way) {
  const panel = panels[way] ?? showing?.panel ?? panels[wayOf(round, seatId)];
  const isFirst = showing?.panel !== panel;
  if (isFirst) showing?.panel.leave();
  showing = { panel, round, seatId };
  setAside(openName(), { round, seat: seatId });
  for (const form of dialog.querySelectorAll("form")) form.hidden = form !== panel.form;
  panel.open(round, seatId, { way, isFirst });
  drawHeading();
  // Last, so that it is laid out once.
  if (!dialog.open) dialog.showModal();
  panel.focus();
  panel.form.querySelector(".notice")?.parentElement.scrollIntoView({ block: "nearest" });
}

export function closePad() {
  if (!showing) return;
  const { panel, round, seatId } = showing;
  const wasCorrecting = panel.leave();
  showing = null;
  dropDraft(openName());
  dialog.close();
  dialog.dispatchEvent(new Event("put-away"));
  document.getElementById(wasCorrecting ? `cell-${round}:${seatId}` : "score")?.focus({ preventScroll: true });
}

export function resumePad() {
  const left = takeUp(openName());
  // With nothing begun it stays shut: the table may be rounds further on by now.
  const way = left && seat(left.seat) && game().rounds[left.round] && draftWay(left.round, left.seat);
  if (way) openPad(left.round, left.seat, way);
}

export function redrawPad() {
  if (!showing) return;
  if (!seat(showing.seatId) || !game().rounds[showing.round]) return closePad();
  if (showing.panel.isOvertaken()) {
    // Left open, it would take the next round's scores as corrections to this one.
    closePad();
    return shield(document.body);
  }
  showing.panel.draw();
  drawHeading();
}

function drawHeading() {
  drawBanner(dialog.querySelector(".banner"), game().rounds[showing.round], showing.panel.heading);
  const isShown = ({ round, cells }) => round === showing.round && cells.some(({ seat }) => seat === showing.seatId);
  const troubled = waiting().find((each) => each.trouble && each.game === game().path && !isShown(each));
  const unsent = isLate() && unsentWrites().length;
  let words = unsent ? ngettext("{count} score not sent yet", "{count} scores not sent yet", unsent) : "";
  if (troubled) words = gettext("{name}'s round {number} is not saved", { name: troubled.cells[0].name, number: troubled.round });
  setText(dialog.querySelector(".held"), words);
}

export function drawWays(row, chosen) {
  const { ways } = game();
  const wanted = JSON.stringify(ways);
  if (row.dataset.drawnFor !== wanted) row.replaceChildren(...Object.entries(ways).map(([way, name]) => button("", { data: { way, once: "" } }, name)));
  row.dataset.drawnFor = wanted;
  row.hidden = row.children.length < 2;
  for (const each of row.children) each.setAttribute("aria-pressed", each.dataset.way === chosen);
}

/** The pad goes on at once, and comes back if the site turns this back before the next tap. */
export function sendFromPad(pendingWrite) {
  lastSent = send(pendingWrite);
}

/** Call when something has come up that the next tap or Enter would answer. */
export function letItBeRead(target = dialog) {
  askedAt = Date.now();
  shield(target);
}

function reopen({ round, cells, draft, path }) {
  if (!game().rounds[round] || !seat(cells[0].seat)) return;
  const way = draft?.mode ?? Object.keys(panels).find((each) => path.endsWith(`/${panels[each].wholeRound}`));
  openPad(round, cells[0].seat, game().ways[way] ? way : usualSeatWay());
  letItBeRead();
}

outbox.addEventListener("reopen", ({ detail }) => reopen(detail));
outbox.addEventListener("turned-back", ({ detail }) => detail.op === lastSent && reopen(detail));
// One that has had to wait comes back at the top of the page, and does not open the pad unasked.
outbox.addEventListener("change", () => isLate() && (lastSent = null));
// These run before the tap or key that sends, and never for a tap that was shielded.
document.addEventListener("click", () => (lastSent = null), true);
document.addEventListener("input", () => (lastSent = null), true);

dialog.addEventListener("click", async ({ target }) => {
  const { way, do: action } = target.closest("button")?.dataset ?? {};
  if (action === "close") closePad();
  if (!way) return;
  let { round, seatId } = showing;
  // A whole round is everyone's, but one player's hand is asked about as on the table.
  if (showing.panel.wholeRound && !panels[way].wholeRound && !scoresForAll()) {
    if (seated(round).includes(ownSeat())) seatId = ownSeat().id;
    else if (!(await mayScore(seatId))) return;
  }
  keep(wayName(), way);
  openPad(round, seatId, way);
});
dialog.addEventListener("keydown", (event) => {
  const sinceAsked = Date.now() - askedAt;
  if (event.key === "Enter" && (event.repeat || (sinceAsked >= 0 && sinceAsked < TIME_TO_READ))) event.preventDefault();
});
// A mouse on a button leaves the cursor in the text field, so that Enter still saves.
dialog.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
dialog.addEventListener("close", () => dialog.open || closePad());
