// Scores on their way to the site. Each is stored before it is sent, and sent until the site answers.
//
// A pending write is `{op, turn, game, path, round, fields, cells}`, and `trouble` once it has been
// turned back. Each cell is `{seat, name, revisionField, kind, points, adjust, text}`. They outlive upgrades,
// so PREFIX stays and this shape only gains fields. Two tabs may send one; its op makes it count once.

import { newOp, post, siteAnswers } from "../lib/server.js";
import { forget, keep, keysFrom, onlyOnThisPage, recall } from "../lib/storage.js";

const PREFIX = "letter:";
const RETRY_AFTER = 2000;
// Until then a score counts as on its way, and no page makes a fuss of it.
const LATE_AFTER = 1500;
// Any other status says nothing of the score: the disk is full, or the phone must join again.
const VERDICTS = [200, 400, 404, 409, 413, 422];
// Order decides who went out first, so a score is overtaken only once it has failed this often.
const TRIES_IN_TURN = 2;

/**
 * Fires "change", "delivered" with `{pendingWrite, cell, entry}` for each cell that was saved,
 * and "turned-back" with a pending write that needs a decision.
 */
export const outbox = new EventTarget();

const failures = new Map();
let pendingWrites = [];
let holdUp = null;
let sending = false;
let timer;

/** Oldest first. */
export const waiting = () => pendingWrites;
/** Why the last try got nowhere: the site's words, "" for no answer, or null if it did not. */
export const heldUpBy = () => holdUp;
export const isLate = () => pendingWrites.some(({ trouble, turn }) => !trouble && (holdUp !== null || Date.now() - turn >= LATE_AFTER));
export const atRisk = () => pendingWrites.some(({ op }) => onlyOnThisPage(PREFIX + op));
export const cellOf = (pendingWrite, seatId) => pendingWrite.cells.find(({ seat }) => seat === seatId);
export const revisionSeen = (pendingWrite, cell) => Number(pendingWrite.fields[cell.revisionField]);

const sameRound = (one, other) => one.game === other.game && one.round === other.round;
const overlap = (one, other) => sameRound(one, other) && one.cells.some(({ seat }) => cellOf(other, seat));

function reread() {
  pendingWrites = keysFrom(PREFIX).map(recall).filter(Boolean);
  pendingWrites.sort((one, other) => one.turn - other.turn);
}

function changed() {
  reread();
  outbox.dispatchEvent(new Event("change"));
}

/** One that was turned back needs no decision once a later one has put it right. */
function forgetReplacedBy(pendingWrite) {
  for (const other of pendingWrites) {
    const isCovered = sameRound(other, pendingWrite) && other.cells.every(({ seat }) => cellOf(pendingWrite, seat));
    if (other.trouble && other.turn < pendingWrite.turn && isCovered) forget(PREFIX + other.op);
  }
}

/** Returns its op at once: nobody waits for the site. */
export function send(contents) {
  reread();
  const pendingWrite = { ...contents, op: newOp(), turn: Math.max(Date.now(), ...pendingWrites.map(({ turn }) => turn + 1)) };
  keep(PREFIX + pendingWrite.op, pendingWrite);
  forgetReplacedBy(pendingWrite);
  reread();
  // It is safe already, so the next prompt is painted first. A hidden page paints nothing.
  requestAnimationFrame(() => setTimeout(deliver, 20));
  setTimeout(deliver, LATE_AFTER);
  setTimeout(changed, LATE_AFTER + 50);
  return pendingWrite.op;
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
  changed();
}

/** Returns what `heldUpBy` then says. */
async function sendInTurn() {
  const passedOver = [];
  let why = null;
  for (;;) {
    reread();
    const pendingWrite = pendingWrites.find((each) => !each.trouble && !passedOver.some((stuck) => overlap(stuck, each)));
    if (!pendingWrite) return why;
    const { op, path, fields } = pendingWrite;
    const reply = await post(path, { ...fields, op });
    if (VERDICTS.includes(reply?.status)) {
      holdUp = why;
      reread();
      settle(pendingWrite, reply);
      continue;
    }
    why = reply?.error?.message ?? "";
    if (!reply && !(await siteAnswers())) return why;
    failures.set(op, (failures.get(op) ?? 0) + 1);
    if (failures.get(op) < TRIES_IN_TURN) return why;
    passedOver.push(pendingWrite);
  }
}

function settle(pendingWrite, reply) {
  const key = PREFIX + pendingWrite.op;
  forgetReplacedBy(pendingWrite);
  if (!reply.ok) {
    const turnedBack = { ...pendingWrite, trouble: reply };
    // It may have been discarded while it was on its way.
    if (!recall(key)) return;
    keep(key, turnedBack);
    changed();
    return outbox.dispatchEvent(new CustomEvent("turned-back", { detail: turnedBack }));
  }
  const others = pendingWrites.filter(({ op, game }) => op !== pendingWrite.op && game === pendingWrite.game);
  for (const cell of pendingWrite.cells) {
    const entry = reply.entries?.find(({ seat }) => seat === cell.seat) ?? reply;
    for (const later of others.filter((each) => sameRound(each, pendingWrite) && each.turn > pendingWrite.turn)) buildOn(later, pendingWrite, cell, entry);
    outbox.dispatchEvent(new CustomEvent("delivered", { detail: { pendingWrite, cell, entry } }));
  }
  // A round is closed until the one before it has a score, which this may have been.
  for (const { trouble, ...later } of others) {
    if (trouble?.status === 404 && later.round > pendingWrite.round) keep(PREFIX + later.op, later);
  }
  forget(key);
  changed();
}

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
