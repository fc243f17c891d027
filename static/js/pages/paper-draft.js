// A half-typed paper sheet stays on this device until it is saved or discarded.

import { forget, keep, recall } from "../lib/storage.js";

const KEY = "paper-sheet";
const FIELDS = ["ticket", "rules", "title", "scores", "date"];
const valuesOf = (inputs) => inputs.map(({ value }) => value);

/** `names` and each of `rounds` are a row's inputs. `redraw` is called when they are emptied. */
export function keepSheet(form, names, rounds, redraw) {
  const [resumed, discard] = ["resumed", "discard"].map((id) => document.getElementById(id));
  const field = (name) => form.elements.namedItem(name);
  const query = new URLSearchParams(location.search);

  function store() {
    const cells = rounds.map(valuesOf);
    while (cells.length && !cells.at(-1).some(Boolean)) cells.pop();
    const fields = Object.fromEntries(FIELDS.map((name) => [name, field(name)?.value ?? ""]));
    discard.hidden = ![fields.date, ...valuesOf(names), ...cells.flat()].some(Boolean);
    if (discard.hidden) forget(KEY);
    else keep(KEY, { fields, names: valuesOf(names), cells, rows: rounds.length });
  }

  /** The site draws the grid, so one of another game or size is asked for first. */
  function resume(sheet) {
    const fits = sheet.fields.rules === field("rules").value && sheet.names.length <= names.length && sheet.cells.length <= rounds.length;
    const shape = new URLSearchParams({ rules: sheet.fields.rules, rows: sheet.rows, filled: sheet.cells.length });
    sheet.names.forEach(() => shape.append("name", ""));
    if (!fits && location.search !== `?${shape}`) return location.replace(`?${shape}`);
    for (const name of FIELDS) {
      // House rules that are gone since are not on offer.
      if (field(name) && (fits || name !== "rules")) field(name).value = sheet.fields[name];
    }
    names.forEach((input, at) => (input.value = sheet.names[at] ?? ""));
    rounds.forEach((row, number) => row.forEach((input, at) => (input.value = sheet.cells[number]?.[at] ?? "")));
    resumed.hidden = discard.hidden = false;
  }

  if (query.has("saved") && recall(KEY)?.fields.ticket === query.get("saved")) forget(KEY);
  if ("posted" in form.dataset) store();
  else if (recall(KEY)) resume(recall(KEY));

  form.addEventListener("input", store);
  discard.querySelector("button").addEventListener("click", () => {
    for (const input of [field("date"), ...names, ...rounds.flat()]) input.value = "";
    store();
    redraw();
    resumed.hidden = true;
    discard.open = false;
    names[0].focus();
  });
}
