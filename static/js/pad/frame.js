// The pad's dialog. It shows one panel at a time, for the way that this phone enters scores.
//
// A panel is `{form, open(round, seatId, {way, isFirst}), focus(), draw(), leave()}`, and may have `wholeRound` and `heading`.

import { button, setText, shield } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { keep, recall } from "../lib/storage.js";
import { isLate, outbox, send, waiting } from "../outbox/outbox.js";
import { can, cell, game, seat, seated, turnedBackAt, unsentWrites } from "../table/game.js";
import { drawBanner } from "../table/provisional.js";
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

/** A round goes on in the way that it was begun, where the rules allow no mixing. */
function wayOf(round, seatId) {
  const kinds = [turnedBackAt(round, seatId)?.cells[0], ...seated(round).map(({ id }) => cell(round, id))].map((each) => each?.kind);
  const kind = kinds.find((each) => each && each !== "sat_out");
  if (!can("type_round") || !(kind || cell(round, seatId).kind)) return usualWay();
  const way = cell(round, seatId).kind !== "sat_out" && Object.keys(panels).find((each) => panels[each].wholeRound === kind && kind);
  return way || usualSeatWay();
}

export const isForWholeRound = (round) => Boolean(panels[wayOf(round)].wholeRound);

/** `way` is given when it has been chosen, and then holds for a score that was entered in another. */
export function openPad(round, seatId, way) {
  const panel = panels[way ?? wayOf(round, seatId)];
  const isFirst = showing?.panel !== panel;
  if (isFirst) showing?.panel.leave();
  showing = { panel, round, seatId };
  setAside(openName(), { round, seat: seatId, way: panel.wholeRound ? (way ?? wayOf(round, seatId)) : undefined });
  for (const form of dialog.querySelectorAll("form")) form.hidden = form !== panel.form;
  panel.open(round, seatId, { way, isFirst });
  drawHeading();
  // Last, so that it is laid out once.
  if (!dialog.open) dialog.showModal();
  panel.focus();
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
  if (left && seat(left.seat) && game().rounds[left.round]) openPad(left.round, left.seat, game().ways[left.way] && left.way);
}

export function redrawPad() {
  if (!showing) return;
  if (!seat(showing.seatId) || !game().rounds[showing.round]) return closePad();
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
  openPad(round, cells[0].seat, game().ways[way] && way);
  letItBeRead();
}

outbox.addEventListener("reopen", ({ detail }) => reopen(detail));
outbox.addEventListener("turned-back", ({ detail }) => detail.op === lastSent && reopen(detail));
// These run before the tap or key that sends, and never for a tap that was shielded.
document.addEventListener("click", () => (lastSent = null), true);
document.addEventListener("input", () => (lastSent = null), true);

dialog.addEventListener("click", ({ target }) => {
  const { way, do: action } = target.closest("button")?.dataset ?? {};
  if (action === "close") closePad();
  if (!way) return;
  keep(wayName(), way);
  openPad(showing.round, showing.seatId, way);
});
dialog.addEventListener("keydown", (event) => {
  const sinceAsked = Date.now() - askedAt;
  if (event.key === "Enter" && (event.repeat || (sinceAsked >= 0 && sinceAsked < TIME_TO_READ))) event.preventDefault();
});
// A mouse on a button leaves the cursor in the text field, so that Enter still saves.
dialog.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
dialog.addEventListener("close", () => dialog.open || closePad());
