// Keys that score a whole round from one player's turn on the pad, such as a shot moon.

import { readSum } from "../lib/cards.js";
import { button, replaceIfChanged } from "../lib/dom.js";
import { cell, game, missing, seated } from "../table/game.js";
import { closePad, sendFromPad } from "./frame.js";
import { openDraft } from "./pad.js";
import { dropDraft } from "./set-aside.js";
import { part } from "./view.js";

const row = part["round-keys"];

/** Points by seat. A key with none of its own keeps what has been typed, and fills in the blanks. */
function pointsFor({ own, others }, { round, seat, number, touched }) {
  const mine = own ?? (touched ? readSum(number) : null);
  const rest = own === null ? missing(round) : seated(round).filter(({ id }) => cell(round, id).kind !== "sat_out");
  return new Map([...rest.map(({ id }) => [id, others]), ...(mine === null ? [] : [[seat, mine]])]);
}

row.addEventListener("click", ({ target }) => {
  const [key, draft, { path }] = [game().round_keys[target.closest("button")?.dataset.key], openDraft(), game()];
  if (!key) return;
  const { round } = draft;
  const points = pointsFor(key, draft);
  const scored = seated(round).filter(({ id }) => points.has(id));
  const fields = scored.flatMap(({ id }) => [[`points-${id}`, points.get(id)], [`revision-${id}`, id === draft.seat ? draft.revision : cell(round, id).revision]]);
  const cells = scored.map(({ id, name }) => ({ seat: id, name, revisionField: `revision-${id}`, kind: "points", points: points.get(id), typed: points.get(id), text: String(points.get(id)) }));
  if (cells.length) sendFromPad({ game: path, path: `${path}/rounds/${round}/points`, round, cells, fields: { ...Object.fromEntries(fields), confirm: "" } });
  dropDraft(`${round}:${draft.seat}`);
  closePad();
});

document.getElementById("live").addEventListener("drawn", () => {
  const keys = game().round_keys.map(({ label }, key) => button("key out", { data: { key, once: "" } }, label));
  replaceIfChanged(row, keys);
  row.hidden = !keys.length;
});
