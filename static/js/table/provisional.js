// Writes the scores that are not sent yet over the table that the site last drew.

import { element, setText } from "../lib/dom.js";
import { cell, currentRound, game, seat, seated, shownCell, unsentWrites } from "./game.js";

const live = document.getElementById("live");
const REDRAWN = [".banner", ".seats", ".sheet", "[data-points]"];
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
let asDrawn = null;
let drawnFor;

const rounds = () => Object.keys(game().rounds).map(Number);
const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** Null for a hand that only the site can score. */
function pointsIn(round, seatId) {
  const { kind, points, unsent } = cell(round, seatId);
  if (!(unsent && kind === "sat_out" && points === null)) return points ?? null;
  const played = seated(round).map(({ id }) => cell(round, id)).filter((each) => each.kind !== "sat_out" && each.points != null);
  return played.length ? (game().high_wins ? Math.min : Math.max)(...played.map((each) => each.points)) : null;
}

function totalOf(id) {
  return rounds().reduce((sum, round) => sum + (pointsIn(round, id) ?? 0) - (shownCell(round, id).points ?? 0), seat(id).total);
}

/** Call with `fresh` when the site has just drawn the table. */
export function showUnsent(fresh) {
  if (fresh) asDrawn = drawnFor = null;
  const isAhead = rounds().some((round) => game().seats.some(({ id }) => cell(round, id) !== shownCell(round, id) && cell(round, id).kind));
  const needed = unsentWrites().length > 0 || (asDrawn !== null && isAhead);
  if (drawnFor === (drawnFor = JSON.stringify([needed, unsentWrites()]))) return;
  asDrawn?.forEach((copy, at) => copy && live.querySelector(REDRAWN[at]).replaceWith(copy.cloneNode(true)));
  live.classList.toggle("provisional", needed);
  if (!needed) return;
  asDrawn ??= REDRAWN.map((selector) => live.querySelector(selector)?.cloneNode(true));
  const [now, totals] = [currentRound(), new Map(game().seats.map(({ id }) => [id, totalOf(id)]))];
  if (game().rounds[now] && live.querySelector(".banner.round")) {
    drawBanner(game().rounds[now]);
    for (const player of game().seats) drawPlayer(player, now, totals);
    live.querySelector("[data-points]")?.setAttribute("data-points", now);
  }
  for (const total of live.querySelectorAll("[data-total]")) setText(total, totals.get(total.dataset.total));
  drawSheet(now, totals);
}

function drawBanner(round) {
  const badge = live.querySelector(".badge");
  badge.classList.toggle("wild", Boolean(round.wild));
  badge.replaceChildren(element("b", {}, round.badge), round.badge_word);
  const lines = live.querySelector(".banner .grow").children;
  ["where", "headline", "dealing"].forEach((name, at) => setText(lines[at], round[name]));
}

function drawPlayer({ id }, now, totals) {
  const row = document.getElementById(`row-${id}`);
  const isSeated = seated(now).includes(seat(id));
  row.classList.toggle("away", !isSeated);
  if (!isSeated) return row.querySelector(".this-round").replaceChildren();
  Object.assign(row, { href: `${game().path}/rounds/${now}/seats/${id}` }).dataset.cell = `${now}:${id}`;
  const sign = game().high_wins ? -1 : 1;
  const place = 1 + game().seats.filter((other) => !other.last && sign * totals.get(other.id) < sign * totals.get(id)).length;
  setText(row.querySelector("small"), place + ENDINGS[ordinals.select(place)] + (game().rounds[now].dealer === id ? " · deals" : ""));
  const [{ kind, unsent }, points] = [cell(now, id), pointsIn(now, id)];
  const [className, words] = !kind ? ["todo", "Tap to score"] : unsent ? ["pill plain", "Not sent yet"] : kind === "out" ? ["pill", "Went out"] : [];
  const showsPoints = kind && points !== null && className !== "pill";
  row.querySelector(".this-round").replaceChildren(words ? element("span", { className }, words) : "", showsPoints ? signed(points) : "");
}

function drawSheet(now, totals) {
  const body = live.querySelector(".sheet tbody");
  const running = new Map(totals);
  const rows = rounds().filter((round) => round <= now).map((round) => [round, body.querySelector(`[data-row="${round}"]`) ?? body.appendChild(newRow(round))]);
  for (const [round, row] of rows.reverse()) {
    row.classList.toggle("now", round === now && Boolean(live.querySelector(".banner.round")));
    for (const { id, name } of seated(round)) {
      const [link, own, points] = [document.getElementById(`cell-${round}:${id}`), cell(round, id), pointsIn(round, id)];
      if (!link) continue;
      const score = points ?? (own.kind ? "…" : "·");
      setText(link.querySelector(".score"), score);
      setText(link.querySelector(".running"), points === null ? score : running.get(id));
      running.set(id, running.get(id) - (points ?? 0));
      const title = `${name}, round ${round}: ${own.text}, not sent yet`;
      if (own.unsent) Object.assign(link, { className: "not-sent", title, ariaLabel: title });
      else if (own.kind) link.classList.remove("blank");
    }
  }
}

function newRow(round) {
  const cells = game().seats.map((player) => {
    const [key, href] = [`${round}:${player.id}`, `${game().path}/rounds/${round}/seats/${player.id}`];
    const title = `${player.name}, round ${round}: no score yet`;
    const about = { id: `cell-${key}`, href, className: "blank", title, label: title, data: { cell: key } };
    const link = element("a", about, element("span", { className: "score" }), element("span", { className: "running" }));
    return element("td", {}, seated(round).includes(player) && link);
  });
  return element("tr", { data: { row: round } }, element("th", { scope: "row" }, game().rounds[round].label), ...cells);
}
