// Typing a whole round's net points, with the last player's worked out.

import { readSum } from "../lib/cards.js";
import { element, parts, setText } from "../lib/dom.js";
import { outbox, revisionSeen, send } from "../outbox/outbox.js";
import { cell, game, seat, seated } from "../table/game.js";
import { numberKeys } from "./keys.js";
import { dropDraft, setAside, takeUp } from "./set-aside.js";

const dialog = document.getElementById("points");
const part = dialog && parts(dialog);
let round;
let fields = [];
let filling;
let sending = false;

const draftName = () => `points:${game().path}`;

/** `typed` is what an earlier try held, as it is posted. */
export function openPoints(number, typed = {}) {
  round = number;
  const players = seated(round).filter(({ id }) => cell(round, id).kind !== "sat_out");
  fields = players.map(({ id, name }) => {
    const { points, revision } = cell(round, id);
    const data = { id, revision: typed[`revision-${id}`] ?? revision };
    return element("input", { value: typed[`points-${id}`] ?? points ?? "", inputMode: "none", label: name, data });
  });
  const rows = players.map(({ name, colour, initial }, at) =>
    element(
      "label",
      { className: "points-row" },
      element("span", { className: `avatar ${colour}`, ariaHidden: "true" }, initial),
      element("strong", { className: "grow" }, name),
      fields[at],
    ),
  );
  part.players.replaceChildren(...rows);
  part.keys.replaceChildren(...numberKeys("next"));
  setText(part.where, game().rounds[round].where);
  changed();
  dialog.showModal();
  fields[0]?.focus();
}

export function resumePoints() {
  const left = dialog && takeUp(draftName());
  if (left && game().rounds[left.round]) openPoints(left.round, left.typed);
}

function say(message, bad) {
  part.notice.replaceChildren(element("p", { className: bad ? "notice bad" : "quiet" }, message));
}

const emptyFields = () => fields.filter((field) => !field.value.trim());
const sumOfFields = () => fields.reduce((total, field) => total + (readSum(field.value) ?? 0), 0);

function posted() {
  const pairs = fields.flatMap(({ dataset: { id, revision }, value }) => [[`points-${id}`, value], [`revision-${id}`, revision]]);
  return Object.fromEntries(pairs);
}

function changed() {
  setAside(draftName(), { round, typed: posted() });
  const [empty, sum] = [emptyFields(), sumOfFields()];
  for (const field of fields) field.placeholder = empty.length === 1 ? -sum : "";
  if (empty.length || !sum) say("They add up to zero. Leave one empty and it is worked out.");
  else say(`These add up to ${sum > 0 ? "+" : ""}${sum}. Change one, or empty it to have it worked out.`);
}

function pendingWriteFor(clear) {
  const cells = fields.map(({ dataset: { id }, value }) => {
    const points = clear ? null : value.trim() ? readSum(value) : -sumOfFields();
    const text = clear ? "blank" : String(points ?? value);
    return { seat: id, name: seat(id).name, revisionField: `revision-${id}`, kind: clear ? null : "points", points, text };
  });
  const { path } = game();
  return { game: path, path: `${path}/rounds/${round}/points`, round, cells, fields: { ...posted(), ...(clear && { clear }) } };
}

async function save(clear) {
  // The site refuses these too, but with the connection down nobody would hear until later.
  if (!clear && emptyFields().length > 1) return say("Type the points of all but one. The last is worked out.", true);
  if (!clear && !emptyFields().length && sumOfFields()) return say(`These add up to ${sumOfFields()}, and a round adds up to 0.`, true);
  if (sending) return;
  sending = true;
  dropDraft(draftName());
  const sent = fields;
  const isShown = () => dialog.open && fields === sent;
  const reply = await send(pendingWriteFor(clear), isShown);
  sending = false;
  if (!isShown()) return;
  if (!reply || reply.ok) return dialog.close();
  const { current, message } = reply.error;
  if (current) for (const { dataset } of fields) dataset.revision = dataset.id === current.seat ? current.revision : cell(round, dataset.id).revision;
  changed();
  say(current ? `${message} Save again to use yours, or close this to keep theirs.` : message, true);
}

function pressed({ target }) {
  const data = target.closest("button")?.dataset ?? {};
  if (data.do === "close") dialog.close();
  else if (data.do === "clear") save("yes");
  else if (data.do === "next") fields[(fields.indexOf(filling) + 1) % fields.length].focus();
  else if (data.digit || data.do === "back") {
    filling.value = data.digit ? filling.value + data.digit : filling.value.slice(0, -1);
    changed();
  }
}

if (dialog) {
  dialog.addEventListener("click", pressed);
  dialog.addEventListener("mousedown", (event) => event.target.closest(".key") && event.preventDefault());
  dialog.addEventListener("focusin", ({ target }) => fields.includes(target) && (filling = target));
  dialog.addEventListener("input", changed);
  dialog.addEventListener("close", () => dialog.open || dropDraft(draftName()));
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    save();
  });
  outbox.addEventListener("delivered", ({ detail: { pendingWrite, cell: sent, entry } }) => {
    const { dataset } = fields.find((field) => field.dataset.id === sent.seat) ?? {};
    if (pendingWrite.round === round && Number(dataset?.revision) === revisionSeen(pendingWrite, sent)) dataset.revision = entry.revision;
  });
}
