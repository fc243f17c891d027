// What differs between phones on a table that is drawn once for all: their own row, and a showdown as it happens.

import { parts, setText, shield } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const live = document.getElementById("live");
const showdown = document.getElementById("showdown");
const { player } = document.getElementById("device").dataset;
const latestShowdown = () => live.querySelector("[data-showdown]");
let roundShown = latestShowdown()?.dataset.showdown;

function markOwnRow() {
  const row = player && live.querySelector(`[data-players~="${player}"]`);
  if (!row) return;
  row.querySelector(".you").hidden = false;
  const card = live.querySelector(".own-total");
  if (!card || !document.documentElement.classList.contains("large-text")) return;
  const part = parts(card);
  card.hidden = false;
  setText(part.name, gettext("{name}, you have", { name: row.querySelector("bdi").textContent }));
  for (const name of ["total", "standing"]) setText(part[name], row.querySelector(`.${name}`).textContent);
  for (const each of live.querySelectorAll("[data-place]")) each.parentElement.style.order = each.dataset.place || 99;
}

function showShowdown() {
  const latest = latestShowdown();
  if (!latest) return showdown.close();
  // It waits for a hand that is being entered.
  const isNew = latest.dataset.showdown !== roundShown && !document.querySelector("#pad[open]");
  if (!isNew && !showdown.open) return;
  roundShown = latest.dataset.showdown;
  parts(showdown).hands.replaceChildren(...latest.cloneNode(true).children);
  if (showdown.open) return;
  showdown.showModal();
  shield(showdown);
}

for (const sign of ["htmx:afterSwap", "drawn"]) {
  live.addEventListener(sign, markOwnRow);
  live.addEventListener(sign, showShowdown);
}
markOwnRow();
