// Whose score this phone enters next, and the questions that keep a tap from changing the wrong one.

import { choose } from "../lib/choose.js";
import { gettext } from "../lib/i18n.js";
import { keep, recall } from "../lib/storage.js";
import { isLate } from "../outbox/outbox.js";
import { cell, currentRound, game, canGoOnFrom, missing, seat, seated } from "./game.js";

const { player: ownPlayer } = document.getElementById("device").dataset;

export const ownSeat = () => game().seats.find(({ players }) => players.includes(ownPlayer));
export const scoresForAll = () => !ownSeat() || recall("scores-for-all") === game().path;
export const setScoresForAll = (wanted) => keep("scores-for-all", wanted && game().path);

const isCutOff = () => isLate() || Boolean(document.getElementById("connection").textContent);
const wasPassedOver = (round, player) => Boolean(game().rounds[round - 1]) && missing(round - 1).includes(player);

/** Those still to be scored here. While cut off, whoever had no score last round is another phone's. */
export function toScore(round) {
  if (!scoresForAll()) return missing(round).filter((player) => player === ownSeat());
  return missing(round).filter((player) => !(isCutOff() && wasPassedOver(round, player)));
}

/** The next of them round the table. */
export function nextToScore(round, afterId) {
  const [seats, wanted] = [seated(round), toScore(round)];
  const at = seats.findIndex(({ id }) => id === afterId);
  return [...seats.slice(at + 1), ...seats.slice(0, Math.max(at, 0))].find((player) => wanted.includes(player));
}

/** Whether the table may have played on, with the rest of this round waiting on another phone. */
export function mayHaveMovedOn(round) {
  const others = missing(round);
  const isOpen = round === currentRound() && others.length > 0 && others.length < seated(round).length && canGoOnFrom(round);
  return isOpen && (isCutOff() || others.some((player) => wasPassedOver(round, player)));
}

/** Asks once a game, on a player's own phone. */
export async function mayScore(seatId) {
  if (scoresForAll() || seatId === ownSeat().id) return true;
  const names = { own: ownSeat().name, name: seat(seatId).name };
  const sure = await choose(gettext("This is {own}'s phone. Score for {name}?", names), [{ text: gettext("Yes, score for others too"), value: true, main: true }]);
  if (sure) setScoresForAll(true);
  return Boolean(sure);
}

/** `seatIds` are those whose scores the change was to. */
export async function mayUndo(seatIds) {
  if (scoresForAll() || seatIds.includes(ownSeat().id) || !seat(seatIds[0])) return true;
  const name = { name: seat(seatIds[0]).name };
  return choose(gettext("The last score was {name}'s.", name), [{ text: gettext("Undo {name}'s score", name), value: true, main: true }]);
}

/** The round that a tap on a player's name is about; undefined if it was called off. */
export async function roundMeant(round, seatId, cameToScore) {
  const isInDoubt = mayHaveMovedOn(round) || (cameToScore && round < currentRound() && !missing(round).length);
  if (!cell(round, seatId).kind || !isInDoubt || !seated(round + 1).includes(seat(seatId))) return round;
  return choose(gettext("{name} already has a score in round {number}.", { name: seat(seatId).name, number: round }), [
    { text: gettext("Score round {number}", { number: round + 1 }), value: round + 1, main: true },
    { text: gettext("Correct round {number}", { number: round }), value: round },
  ]);
}
