// Typing a whole round's net points, with the last player's worked out.

import { readSum } from "../lib/cards.js";
import { fromTemplate, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { digitKeys, tool, typedOver } from "./keys.js";
import { wholeRoundPanel } from "./whole-round.js";

let inputs = [];
let filling;
let replacing;

const emptyInputs = () => inputs.filter(({ value }) => !value.trim());
const sum = () => inputs.reduce((total, { value }) => total + (readSum(value) ?? 0), 0);

const panel = wholeRoundPanel("round_points", "points", {
  heading: gettext("Everyone's net points"),
  fieldsFor: (id, { points }) => ({ [`points-${id}`]: points ?? "" }),
  focus: () => inputs[0]?.focus(),
  posted: () => panel.fields,

  opened() {
    const rows = panel.players.map(({ id, name, colour }) => {
      const row = fromTemplate("points-row");
      row.classList.add(colour);
      setText(row.firstElementChild, name);
      Object.assign(row.lastElementChild, { name: `points-${id}`, value: panel.fields[`points-${id}`] });
      return row;
    });
    panel.part.players.replaceChildren(...rows);
    panel.part.keys.replaceChildren(...digitKeys(tool(gettext("Next player"), "next", 2)));
    inputs = rows.map((row) => row.lastElementChild);
  },

  draw() {
    const empty = emptyInputs();
    for (const input of inputs) input.placeholder = empty.length === 1 ? -sum() : "";
    if (empty.length > 1) return gettext("Type the points of all but one");
    if (!empty.length && sum()) return gettext("These add up to {sum}, not 0", { sum: sum() });
  },

  cellFor(id) {
    const text = String(panel.fields[`points-${id}`]).trim();
    const points = text ? readSum(text) : -sum();
    return { points, text: String(points ?? text) };
  },
});

function changed({ name, value }) {
  replacing = false;
  panel.edit({ [name]: value });
}

panel.form.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if (data.do === "next") inputs[(inputs.indexOf(filling) + 1) % inputs.length].focus();
  else if (data.digit || data.do === "back") {
    filling.value = data.digit ? typedOver(filling.value, data.digit, replacing) : filling.value.slice(0, -1);
    changed(filling);
  }
});
panel.form.addEventListener("input", ({ target }) => changed(target));
panel.form.addEventListener("focusin", ({ target }) => {
  if (!inputs.includes(target)) return;
  [filling, replacing] = [target, true];
  target.select();
});
