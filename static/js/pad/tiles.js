// Every player's name, with what they have in this round so far.

import { fromTemplate, setText } from "../lib/dom.js";
import { cell, pointsIn, seated, turnedBackAt } from "../table/game.js";
import { pointsOf, textOf } from "./draft.js";
import { takeUp } from "./set-aside.js";

/** A tile for each of `players`, made again only when they change. */
export function nameTiles(box, players) {
  const wanted = JSON.stringify(players.map(({ id, name, colour }) => [id, name, colour]));
  if (box.dataset.drawnFor !== wanted) {
    box.dataset.drawnFor = wanted;
    const tiles = players.map(({ id, name, colour }) => {
      const tile = fromTemplate("name-tile");
      tile.classList.add(colour);
      tile.dataset.seat = id;
      setText(tile.firstElementChild, name);
      return tile;
    });
    box.replaceChildren(...tiles);
    box.style.setProperty("--across", tiles.length > 6 ? 4 : tiles.length > 4 ? 3 : tiles.length);
  }
  return [...box.children];
}

function soFar(round, seatId, open, checked) {
  const isOpen = seatId === open.seat;
  if (isOpen && open.touched && textOf(open)) return ["", pointsOf(open, checked) ?? "…"];
  if (turnedBackAt(round, seatId) || cell(round, seatId).clash?.length) return ["troubled", "!"];
  if (cell(round, seatId).kind) return ["", pointsIn(round, seatId) ?? "✓"];
  const kept = !isOpen && takeUp(`${round}:${seatId}`);
  return ["blank", kept?.cards || kept?.number ? `${pointsOf(kept) ?? "…"}?` : ""];
}

export function drawTiles(box, { draft, checked }) {
  for (const tile of nameTiles(box, seated(draft.round))) {
    const [look, score] = soFar(draft.round, tile.dataset.seat, draft, checked);
    tile.dataset.look = look;
    tile.setAttribute("aria-pressed", tile.dataset.seat === draft.seat);
    setText(tile.lastElementChild, score);
  }
}
