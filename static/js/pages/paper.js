// The grid for a paper sheet: Enter and the arrows move between cells, and totals follow.

import { readSum } from "../lib/cards.js";
import { keepSheet } from "./paper-draft.js";

const form = document.getElementById("paper");
const rows = [...form.querySelectorAll("thead tr, tbody tr")].map((row) => [...row.querySelectorAll("input")]);
const [names, ...rounds] = rows;

function addUp() {
  const running = form.elements.scores.value === "running";
  form.querySelectorAll("tfoot td").forEach((total, at) => {
    const scores = rounds.map((row) => readSum(row[at].value)).filter((score) => score !== null);
    total.textContent = scores.length ? (running ? scores.at(-1) : scores.reduce((sum, score) => sum + score)) : "";
  });
}

/** Along the row as far as there are names, then down. An empty name ends the names. */
function after(row, at) {
  const more = row === 0 ? names[at].value && names[at + 1] : names.slice(at + 1).some(({ value }) => value);
  return more ? rows[row][at + 1] : (rows[row + 1]?.[0] ?? document.getElementById("save"));
}

form.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const row = rows.findIndex((cells) => cells.includes(target));
  if (event.isComposing || !target.matches("input")) return;
  const at = rows[row]?.indexOf(target);
  const moves = {
    Enter: () => (row < 0 ? (names[0].value ? rounds[0][0] : names[0]) : after(row, at)),
    ArrowDown: () => row > 0 && rows[row + 1]?.[at],
    ArrowUp: () => row > 0 && rows[row - 1][at],
    ArrowLeft: () => target.selectionStart === 0 && rows[row]?.[at - 1],
    ArrowRight: () => target.selectionEnd === target.value.length && rows[row]?.[at + 1],
  };
  const next = moves[key]?.();
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select?.();
});

form.addEventListener("input", addUp);
form.elements.rules.addEventListener("change", () => document.getElementById("redraw").click());
keepSheet(form, names, rounds, addUp);
addUp();
if (names[0].value && !rounds[0][0].value) form.elements.date.focus();
