// Writes the scores that are not sent yet over the table that the site last drew.
// `web/table/player_rows.py` words the rows in the same way.

import { fromTemplate, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isLate } from "../outbox/outbox.js";
import { describe } from "../outbox/wording.js";
import { can, cell, currentRound, family, game, isBegun, missing, pointsIn, roundNumbers, seated, shownCell, totalOf, unsentWrites } from "./game.js";

const live = document.getElementById("live");
const REDRAWN = [".banner", ".terms", ".seats", ".sheet", ".last-change"];

let asDrawn = null;
let drawnFor;

const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** Call with `fresh` when the site has just drawn the table. */
export function showUnsent(fresh) {
  if (fresh) asDrawn = drawnFor = null;
  const isAhead = roundNumbers().some((round) => game().seats.some(({ id }) => cell(round, id).revision > shownCell(round, id).revision));
  const needed = unsentWrites().length > 0 || isAhead;
  if (drawnFor === (drawnFor = JSON.stringify([needed, isLate(), unsentWrites()]))) return;
  asDrawn?.forEach((copy, at) => copy && live.querySelector(REDRAWN[at]).replaceWith(copy.cloneNode(true)));
  live.classList.toggle("provisional", needed);
  live.classList.toggle("late", needed && isLate());
  if (!needed) return;
  asDrawn ??= REDRAWN.map((selector) => live.querySelector(selector)?.cloneNode(true));

  const [now, totals] = [currentRound(), new Map(game().seats.map(({ id }) => [id, totalOf(id)]))];
  if (game().rounds[now] && live.querySelector(".banner.round")) {
    const shown = isBegun(now) ? now : now - 1;
    drawBanner(live.querySelector(".banner"), game().rounds[now]);
    if (!missing(now).length) setText(live.querySelector(".banner h1"), gettext("That was the last round"));
    setText(live.querySelector("#round-shown"), shown ? gettext("round {number}", { number: shown }) : "");
    for (const player of game().seats) drawPlayer(player, now, shown, totals);
  }
  for (const total of live.querySelectorAll("[data-total]")) setText(total, totals.get(total.dataset.total));
  drawSheet(now, totals);
  drawLastChange(unsentWrites().pop());
}

export function drawBanner(banner, { wild, badge, where, headline, dealing }, heading = headline) {
  banner.querySelector(".badge").classList.toggle("wild", Boolean(wild));
  setText(banner.querySelector(".badge b"), badge);
  const [title, line] = banner.querySelector(".grow").children;
  setText(title, heading);
  setText(line, [where, dealing].filter(Boolean).join(" · "));
}

function standingOf(id, totals) {
  const sign = game().high_wins ? -1 : 1;
  const gaps = game().seats.filter((other) => !other.last && other.id !== id).map((other) => sign * (totals.get(id) - totals.get(other.id)));
  const [place, behind] = [1 + gaps.filter((gap) => gap > 0).length, Math.max(...gaps)];
  if (gaps.every((gap) => gap === 0)) return { place, words: "" };
  if (behind > 0) return { place, words: gettext("{place} · {points} behind", { place: game().ordinals[place - 1], points: behind }) };
  return { place, leads: true, words: behind ? gettext("leads by {points}", { points: -behind }) : gettext("shares the lead") };
}

function scoreOf(round, id) {
  const [{ kind, isZero }, points] = [cell(round, id), pointsIn(round, id)];
  if (!kind || family.isUnfinished?.(cell(round, id))) return ["todo", gettext("to score")];
  if (points === null) return ["pill", gettext("is in")];
  if (kind === "sat_out") return ["pill plain", gettext("sat out, {points}", { points: signed(points) })];
  const wentOut = can("go_out") && (isZero || kind === "out" || game().rounds[round].zeros.includes(id));
  if (!wentOut) return ["", signed(points)];
  return ["pill", points ? gettext("went out, {points}", { points: signed(points) }) : gettext("went out")];
}

function drawPlayer(player, now, shown, totals) {
  const { id } = player;
  const row = document.getElementById(`row-${id}`);
  const isSeated = seated(now).includes(player);
  const [look, score] = game().rounds[shown] && seated(shown).includes(player) ? scoreOf(shown, id) : ["", ""];
  Object.assign(row.querySelector(".this-round"), { className: `this-round ${look}`, textContent: score });
  row.classList.toggle("away", !isSeated);
  if (!isSeated) return;
  const { place, leads, words } = family.standing?.(id, totals) ?? standingOf(id, totals);
  if (family.note) setText(row.querySelector(".seat-note"), family.note(id, now));
  Object.assign(row, { href: `${game().path}/rounds/${now}/seats/${id}` }).dataset.place = place;
  row.classList.toggle("leads", Boolean(leads));
  setText(row.querySelector(".standing"), [words, game().rounds[now].dealer === id && gettext("deals")].filter(Boolean).join(" · "));
}

function drawLastChange(pendingWrite) {
  const line = live.querySelector(".last-change");
  // The site's Undo is for an earlier change than the one that this phone has just made.
  line.querySelector("#undo")?.remove();
  if (!pendingWrite) return;
  setText(line.querySelector("#last-change"), describe(pendingWrite));
  if (isLate()) line.append(fromTemplate("undo-unsent"));
}

function drawSheet(now, totals) {
  const body = live.querySelector(".sheet tbody");
  const running = new Map(totals);
  const rows = roundNumbers().filter((round) => round <= now).map((round) => [round, body.querySelector(`[data-row="${round}"]`) ?? body.appendChild(newRow(round))]);
  for (const [round, row] of rows.reverse()) {
    row.classList.toggle("now", round === now && Boolean(live.querySelector(".banner.round")));
    for (const { id, name } of seated(round)) {
      const [link, own, points] = [document.getElementById(`cell-${round}:${id}`), cell(round, id), pointsIn(round, id)];
      if (!link) continue;
      const score = points ?? (own.kind ? "…" : "·");
      setText(link.querySelector(".score"), score);
      setText(link.querySelector(".running"), points === null ? score : running.get(id));
      running.set(id, running.get(id) - (points ?? 0));
      const title = gettext("{name}, round {number}: {score}, not sent yet", { name, number: round, score: own.text });
      if (own.unsent) Object.assign(link, { className: "not-sent", title, ariaLabel: title });
      else if (own.kind) link.classList.remove("blank");
    }
  }
}

function newRow(round) {
  const row = fromTemplate("sheet-row");
  const blank = row.removeChild(row.lastElementChild);
  row.dataset.row = round;
  setText(row.firstElementChild, game().rounds[round].label);
  for (const player of game().seats) {
    const link = row.appendChild(blank.cloneNode(true)).firstElementChild;
    const [key, title] = [`${round}:${player.id}`, gettext("{name}, round {number}: no score yet", { name: player.name, number: round })];
    Object.assign(link, { id: `cell-${key}`, href: `${game().path}/rounds/${round}/seats/${player.id}`, title, ariaLabel: title }).dataset.cell = key;
    if (!seated(round).includes(player)) link.remove();
  }
  return row;
}
