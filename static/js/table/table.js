// Opens the pad from the table. Without JavaScript the same links lead to a plain form.

import { outbox } from "../outbox/outbox.js";
import { offerRemaining, open, ownSeat, redraw, resumePad } from "../pad/pad.js";
import { openPoints, resumePoints } from "../pad/round-points.js";
import { can, cell, currentRound, game, nextMissing, refresh, seated } from "./game.js";
import { showUnsent } from "./provisional.js";

const live = document.getElementById("live");

function ownScoreMissing(round) {
  return seated(round).some(({ id }) => id === ownSeat) && !cell(round, ownSeat).kind;
}

function openRound(round) {
  const seatId = ownScoreMissing(round) ? ownSeat : nextMissing(round)?.id;
  if (seatId) open(round, seatId);
}

function draw(fresh) {
  showUnsent(fresh);
  redraw();
  const ownButton = document.getElementById("own-score");
  if (ownButton) ownButton.hidden = !ownScoreMissing(currentRound());
}

function follow() {
  refresh();
  draw(true);
  offerRemaining();
}

live.addEventListener("click", (event) => {
  const tapped = event.target.closest("[data-cell], [data-round], [data-points], #own-score");
  if (!tapped || event.ctrlKey || event.metaKey) return;
  if (tapped.dataset.points) {
    event.preventDefault();
    return openPoints(Number(tapped.dataset.points));
  }
  if (!tapped.dataset.cell) return openRound(Number(tapped.dataset.round ?? currentRound()));
  const [round, seatId] = tapped.dataset.cell.split(":");
  if (!game().rounds[round]) return;
  event.preventDefault();
  const typedRound = can("type_round") && seated(round).some(({ id }) => cell(Number(round), id).kind === "points");
  if (typedRound) openPoints(Number(round));
  else open(Number(round), seatId);
});

live.addEventListener("htmx:afterSwap", follow);
outbox.addEventListener("change", () => draw(false));
outbox.addEventListener("reopen", ({ detail: { round, draft, fields } }) => {
  if (!game().rounds[round]) return;
  if (draft) open(round, draft.seat, { ...draft, revision: Number(fields.revision) });
  else openPoints(round, fields);
});
follow();
resumePad();
resumePoints();
