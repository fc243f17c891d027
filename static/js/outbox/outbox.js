// Scores on their way to the site. Each is stored before it is sent, and sent until the site answers.
//
// A pending write is `{op, turn, game, path, round, fields, cells}`, and `trouble` once it has been
// turned back. Each cell is `{seat, name, revisionField, kind, points, text}`. They outlive upgrades,
// so PREFIX stays and this shape only gains fields. Two tabs may send one; its op makes it count once.

import { newOp, post } from "../lib/server.js";
import { forget, keep, keysFrom, onlyOnThisPage, recall } from "../lib/storage.js";

const PREFIX = "letter:";
const RETRY_AFTER = 2000;
// How long the pad waits for a refusal or a question before it moves on.
const WAIT = 1500;
// Any other status says nothing of the score: the disk is full, or the phone must join again.
const VERDICTS = [200, 400, 404, 409, 413, 422];

/** Fires "change", and "delivered" with `{pendingWrite, cell, entry}` for each cell that was saved. */
export const outbox = new EventTarget();
const awaited = new Map();
let pendingWrites = [];
let holdUp = null;
let sending = false;
let timer;

/** Oldest first, without one that the pad is still waiting on. */
export const waiting = () => pendingWrites.filter(({ op }) => !awaited.has(op));
/** Why the last try got nowhere: the site's words, "" for no answer, or null if it did not. */
export const heldUpBy = () => holdUp;
export const atRisk = () => pendingWrites.some(({ op }) => onlyOnThisPage(PREFIX + op));

function reread() {
  pendingWrites = keysFrom(PREFIX).map(recall).filter(Boolean);
  pendingWrites.sort((one, other) => one.turn - other.turn);
}

function changed() {
  reread();
  outbox.dispatchEvent(new Event("change"));
}

/**
 * Gives the site's answer, or null if the pending write has to wait. A refusal comes back here only while
 * `isShown()`; otherwise it stays in the outbox for a decision.
 */
export function send(contents, isShown) {
  reread();
  const pendingWrite = { ...contents, op: newOp(), turn: Math.max(Date.now(), ...pendingWrites.map(({ turn }) => turn + 1)) };
  keep(PREFIX + pendingWrite.op, pendingWrite);
  return new Promise((resolve) => {
    const answer = (reply) => {
      if (!awaited.delete(pendingWrite.op)) return;
      changed();
      resolve(reply);
    };
    awaited.set(pendingWrite.op, { answer, isShown });
    setTimeout(answer, holdUp === null ? WAIT : 0, null);
    deliver();
  });
}

export function sendAgain({ trouble, ...pendingWrite }, fields = {}) {
  keep(PREFIX + pendingWrite.op, { ...pendingWrite, fields: { ...pendingWrite.fields, ...fields } });
  changed();
  deliver();
}

export function discard({ op }) {
  forget(PREFIX + op);
  changed();
}

async function deliver() {
  if (sending) return;
  sending = true;
  clearTimeout(timer);
  holdUp = await sendInTurn();
  sending = false;
  if (holdUp !== null) timer = setTimeout(deliver, RETRY_AFTER);
  for (const { answer } of [...awaited.values()]) answer(null);
  changed();
}

async function sendInTurn() {
  for (;;) {
    reread();
    const pendingWrite = pendingWrites.find(({ trouble }) => !trouble);
    if (!pendingWrite) return null;
    const reply = await post(pendingWrite.path, { ...pendingWrite.fields, op: pendingWrite.op });
    if (!VERDICTS.includes(reply?.status)) return reply?.error?.message ?? "";
    holdUp = null;
    reread();
    settle(pendingWrite, reply);
    awaited.get(pendingWrite.op)?.answer(reply);
    changed();
  }
}

function settle(pendingWrite, reply) {
  const key = PREFIX + pendingWrite.op;
  if (!reply.ok && awaited.get(pendingWrite.op)?.isShown()) return forget(key);
  const others = pendingWrites.filter(({ op, game }) => op !== pendingWrite.op && game === pendingWrite.game);
  const sameRound = others.filter(({ round }) => round === pendingWrite.round);
  // A pending write that was turned back needs no decision once its sender has put it right.
  for (const { op, turn, trouble, cells } of sameRound) {
    if (trouble && turn < pendingWrite.turn && cells.every(({ seat }) => cellOf(pendingWrite, seat))) forget(PREFIX + op);
  }
  if (!reply.ok) return recall(key) && keep(key, { ...pendingWrite, trouble: reply });

  for (const cell of pendingWrite.cells) {
    const entry = reply.entries?.find(({ seat }) => seat === cell.seat) ?? reply;
    for (const later of sameRound.filter(({ turn }) => turn > pendingWrite.turn)) buildOn(later, pendingWrite, cell, entry);
    outbox.dispatchEvent(new CustomEvent("delivered", { detail: { pendingWrite, cell, entry } }));
  }
  // A round is closed until the one before it has a score, which this may have been.
  for (const { trouble, ...later } of others) {
    if (trouble?.status === 404 && later.round > pendingWrite.round) keep(PREFIX + later.op, later);
  }
  forget(key);
}

export const cellOf = (pendingWrite, seatId) => pendingWrite.cells.find(({ seat }) => seat === seatId);
export const revisionSeen = (pendingWrite, cell) => Number(pendingWrite.fields[cell.revisionField]);

/** A correction to an unsent score must not conflict with that score. */
function buildOn(later, pendingWrite, cell, entry) {
  const again = cellOf(later, cell.seat);
  if (!again || revisionSeen(later, again) !== revisionSeen(pendingWrite, cell)) return;
  later.fields[again.revisionField] = entry.revision;
  keep(PREFIX + later.op, later);
}

addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed());
for (const sign of ["online", "pageshow", "site-answered"]) addEventListener(sign, deliver);
document.addEventListener("visibilitychange", deliver);
addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
reread();
