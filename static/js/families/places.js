// A round entered as the order of the hands in each row. The site works out what it pays.

import { choose } from "../lib/choose.js";
import { fromTemplate, parts, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { game } from "../table/game.js";
import { nameTiles } from "../pad/tiles.js";
import { wholeRoundPanel } from "../pad/whole-round.js";

const FOUL = "foul";
// The row whose next tap makes a tie.
let tying = null;

const rows = () => game().places.rows;
const special = (id) => panel.fields[`special-${id}`];
const natural = (id) => game().places.naturals.find(({ key }) => key === special(id));
const setHands = () => panel.players.filter(({ id }) => !special(id));
const ordinal = (place) => game().ordinals[place - 1];

/** The set hands that have been tapped in a row, best first, with those that tie in one list. */
function tapped(row) {
  const place = ({ id }) => Number(panel.fields[`${row}-${id}`]);
  const places = [...new Set(setHands().map(place).filter(Boolean))].sort();
  return places.map((each) => setHands().filter((player) => place(player) === each).map(({ id }) => id));
}

/** The same, with the last one left put last. */
function order(row) {
  const left = setHands().filter(({ id }) => !tapped(row).flat().includes(id));
  return left.length === 1 ? [...tapped(row), [left[0].id]] : tapped(row);
}

function placeIn(groups, id) {
  const at = groups.findIndex((group) => group.includes(id));
  return at < 0 ? "" : groups.slice(0, at).flat().length + 1;
}

const fieldsOf = (row, groups) => Object.fromEntries(panel.players.map(({ id }) => [`${row}-${id}`, placeIn(groups, id)]));

function place(row, id) {
  const isTie = tying === row && order(row).length > 0;
  let groups = isTie ? order(row) : tapped(row);
  const at = groups.findIndex((group) => group.includes(id));
  if (isTie && at < 0) groups[groups.length - 1].push(id);
  else if (isTie && groups.length > 1) groups.splice(Math.max(at - 1, 0), 2, groups.slice(Math.max(at - 1, 0)).slice(0, 2).flat());
  // Tapping one who has a place takes it back, with those after it.
  else groups = at < 0 ? [...groups, [id]] : groups.slice(0, at);
  if (isTie || tying !== row) tying = null;
  panel.edit(fieldsOf(row, groups));
}

const askWho = (question, players) => choose(question, players.map(({ id, name }) => ({ text: name, value: id })));
const askWhich = (question, named, none) => choose(question, [...named.map(({ key, name }) => ({ text: name, value: key })), { text: none, value: "" }]);

async function askBonus({ key, bonuses }) {
  const id = await askWho(gettext("Who has a bonus hand in this row?"), setHands());
  const made = id && (await askWhich(gettext("Which hand?"), bonuses, gettext("No bonus")));
  if (made !== undefined) panel.edit({ [`made-${key}-${id}`]: made });
}

async function askFoul() {
  const options = panel.players.map(({ id, name }) => ({ text: special(id) === FOUL ? gettext("{name} did not foul", { name }) : name, value: id }));
  const id = await choose(gettext("Who fouled?"), options);
  if (id) panel.edit({ [`special-${id}`]: special(id) === FOUL ? "" : FOUL });
}

async function askNatural() {
  const id = await askWho(gettext("Who declared a natural?"), panel.players);
  const key = id && (await askWhich(gettext("Which natural?"), game().places.naturals, gettext("No natural")));
  if (key === undefined) return;
  const rivals = panel.players.filter((player) => player.id === id || special(player.id) === key);
  const fields = { [`special-${id}`]: key };
  if (game().places.naturals.find((each) => each.key === key)?.ranked) {
    for (let at = 1; rivals.length; at++) {
      const options = [...rivals.map((player) => ({ text: player.name, value: [player] })), { text: gettext("They are equal"), value: [...rivals] }];
      const best = rivals.length > 1 ? await choose(gettext("Whose is higher?"), options) : [...rivals];
      if (!best) return;
      for (const player of best) fields[`natural-place-${rivals.splice(rivals.indexOf(player), 1)[0].id}`] = at;
    }
  }
  panel.edit(fields);
}

function standing(row, id) {
  if (special(id)) return natural(id)?.name ?? gettext("foul");
  const bonus = row.bonuses.find(({ key }) => key === panel.fields[`made-${row.key}-${id}`]);
  return [ordinal(placeIn(order(row.key), id)), bonus?.name].filter(Boolean).join(" · ");
}

const panel = wholeRoundPanel("places", "places", {
  heading: gettext("Who won each row?"),
  focus: () => document.getElementById("pad-title").focus(),

  fieldsFor(id, { places, made, foul, natural, natural_place: naturalPlace }) {
    const byRow = rows().flatMap(({ key }) => [[`${key}-${id}`, places?.[key] ?? ""], [`made-${key}-${id}`, made?.[key] ?? ""]]);
    return { ...Object.fromEntries(byRow), [`special-${id}`]: foul ? FOUL : (natural ?? ""), [`natural-place-${id}`]: naturalPlace ?? "" };
  },

  opened() {
    tying = null;
    const drawn = rows().map(({ key, name, bonuses }) => {
      const row = fromTemplate("places-row");
      row.dataset.row = key;
      row.ariaLabel = name;
      setText(parts(row).name, name);
      parts(row).bonus.hidden = !bonuses.length;
      return row;
    });
    panel.part.rows.replaceChildren(...drawn);
    panel.part.natural.hidden = !game().places.naturals.length;
  },

  draw() {
    rows().forEach((row, at) => {
      const part = parts(panel.part.rows.children[at]);
      part.tie.setAttribute("aria-pressed", tying === row.key);
      for (const tile of nameTiles(part.tiles, panel.players)) {
        const { seat: id } = tile.dataset;
        tile.disabled = Boolean(special(id));
        tile.setAttribute("aria-pressed", Boolean(placeIn(order(row.key), id)));
        setText(tile.lastElementChild, standing(row, id));
      }
    });
    if (tying) return gettext("Tap who ties with the one before");
    const open = rows().find(({ key }) => order(key).flat().length < setHands().length);
    return open && gettext("{row}: tap who was {place}", { row: open.name, place: ordinal(order(open.key).flat().length + 1) });
  },

  posted() {
    const fields = Object.assign({}, panel.fields, ...rows().map(({ key }) => fieldsOf(key, order(key))));
    for (const { id } of panel.players) {
      if (!natural(id)?.ranked) fields[`natural-place-${id}`] = "";
      if (special(id)) for (const { key } of rows()) fields[`made-${key}-${id}`] = "";
    }
    return fields;
  },

  cellFor: (id) => ({ points: null, text: (special(id) ? rows().slice(0, 1) : rows()).map((row) => standing(row, id)).join(", ") }),
});

panel.form.addEventListener("click", ({ target }) => {
  const { do: action, seat: id } = target.closest("button")?.dataset ?? {};
  const row = rows().find(({ key }) => key === target.closest("[data-row]")?.dataset.row);
  if (id) place(row.key, id);
  else if (action === "bonus") askBonus(row);
  else if (action === "foul") askFoul();
  else if (action === "natural") askNatural();
  else if (action === "tie") {
    tying = tying === row.key ? null : row.key;
    panel.edit({});
  }
});
