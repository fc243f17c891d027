// The pad's panel for bids, and then tricks: one tap each, round the table from the dealer's left.

import { button, replaceIfChanged, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { letItBeRead, openPad } from "../pad/frame.js";
import { tool } from "../pad/keys.js";
import { nameTiles } from "../pad/tiles.js";
import { wholeRoundPanel } from "../pad/whole-round.js";
import { cell, game } from "../table/game.js";
import { mayScore, ownSeat, scoresForAll } from "../table/turns.js";
import { BLIND, bidName, describeHand, handPoints, sum, tricksBid } from "./bid-scores.js";

// Holds the place of a number that has not been tapped yet.
const BLANK = "_";

/** "bids" or "tricks", and whose. */
let step;
let person;

const dealt = () => game().rounds[panel.round].cards;
/** One who was given a plain number has no bids to enter. */
const bidders = () => panel.players.filter(({ id }) => cell(panel.round, id).kind !== "points" || panel.fields[`touched-${id}`]);

/** Partners sit opposite, so the seats' first players come before their second. */
function people() {
  const all = panel.players.flatMap((seat) => seat.people.map((each, at) => ({ ...each, id: `${seat.id}:${at}`, player: seat.players[at], seat, at })));
  return all.sort((one, other) => one.at - other.at);
}

function tapped(name, { seat, at }) {
  const word = panel.fields[`${name}-${seat.id}`].split(" ")[at];
  return !word || word === BLANK ? null : word === BLIND ? word : Number(word);
}

const lacking = (name) => people().filter((each) => bidders().includes(each.seat) && tapped(name, each) === null);
const soFar = (name) => sum(people().map((each) => tricksBid(tapped(name, each) ?? 0)));

/** The last player's tricks are those that nobody else took. */
function valueOf(name, who) {
  const [last, ...others] = lacking(name);
  const isWorkedOut = name === "tricks" && last?.id === who.id && !others.length && bidders().length === panel.players.length;
  return isWorkedOut && soFar(name) <= dealt() ? dealt() - soFar(name) : tapped(name, who);
}

/** Each list only once all of the seat's players are in it. */
function handOf(id) {
  const all = (name) => {
    const values = people().filter(({ seat }) => seat.id === id).map((each) => valueOf(name, each));
    return values.includes(null) ? null : values;
  };
  const bids = all("bids");
  return { bids, tricks: bids && all("tricks") };
}

const wordsOf = ({ bids, tricks }) => [bids?.join(" ") ?? "", tricks?.join(" ") ?? ""];
const toSend = () => panel.players.filter(({ id }) => handOf(id).bids && String(wordsOf(handOf(id))) !== String(wordsOf(cell(panel.round, id))));

/** The first who has yet to say, after `player`. This phone's own come first. */
function nextAfter(player) {
  const all = people();
  const at = all.findIndex((each) => each.player === player) + 1;
  const open = lacking(step).map(({ id }) => id);
  const waiting = [...all.slice(at), ...all.slice(0, at)].filter((each) => open.includes(each.id) && valueOf(step, each) === null);
  return waiting.find(({ seat }) => !scoresForAll() && seat.id === ownSeat().id) ?? waiting[0];
}

function goTo(name, seatId) {
  step = name;
  person = nextAfter(game().rounds[panel.round].dealing_player) ?? people().find(({ seat }) => seat.id === seatId && !lacking(step).length);
}

function fieldsFor(id, saved) {
  const [bids, tricks] = wordsOf(saved);
  return { [`bids-${id}`]: bids, [`tricks-${id}`]: tricks, [`revision-${id}`]: saved.revision };
}

/** What other phones save shows here at once, except over what this one is entering. */
function follow() {
  for (const { id } of panel.players) {
    const saved = fieldsFor(id, cell(panel.round, id));
    const isAsSaved = [`bids-${id}`, `tricks-${id}`].every((name) => panel.fields[name] === saved[name]);
    if (isAsSaved || !panel.fields[`touched-${id}`]) Object.assign(panel.fields, saved, { [`touched-${id}`]: "" });
  }
}

function keys() {
  const { has_nils: hasNils, hook } = game().bids;
  const isLastBid = step === "bids" && person && lacking(step).every(({ id }) => id === person.id);
  const hooked = hook && isLastBid && person.player === game().rounds[panel.round].dealing_player ? dealt() - soFar(step) + (tapped(step, person) ?? 0) : null;
  const values = [...Array(dealt() + 1).keys(), ...(step === "bids" && hasNils ? [BLIND] : [])];
  const drawn = values.map((value) => {
    const text = step === "bids" ? bidName(value) : String(value);
    const looks = [text !== String(value) && "word", value === hooked && "hooked", person && value === tapped(step, person) && "chosen"];
    const label = value === hooked ? gettext("{count}, which would make the bids add up", { count: value }) : undefined;
    return button(["key", ...looks].filter(Boolean).join(" "), { label, disabled: !person, data: { value, once: "" } }, text);
  });
  return [...drawn, tool(gettext("More"), "more")];
}

function tileWords(who) {
  const [bid, tricks] = [valueOf("bids", who), valueOf("tricks", who)];
  if (bid === null) return "";
  return step === "bids" ? bidName(bid) : describeHand({ bids: [bid], tricks: tricks === null ? null : [tricks] });
}

function question() {
  if (!person) return step === "bids" ? gettext("Tap a name to change a bid.") : gettext("Tap a name to change their tricks.");
  const name = { name: `\u2068${person.name}\u2069` };
  return step === "bids" ? gettext("What does {name} bid?", name) : gettext("How many did {name} take?", name);
}

function summary() {
  const count = sum(people().map((each) => tricksBid(valueOf(step, each) ?? 0)));
  if (step === "bids") return gettext("{count} bid, of {dealt}.", { count, dealt: dealt() });
  const scored = panel.players.filter(({ id }) => handOf(id).tricks);
  const scores = scored.map(({ id, name }) => gettext("{name}: {score}", { name, score: handPoints(panel.round, id, handOf(id)) }));
  return [gettext("{count} taken, of {dealt}.", { count, dealt: dealt() }), scores.join(" · ")].join(" ");
}

const panel = wholeRoundPanel("bids", "bids", {
  fieldsFor,
  focus: () => panel.part.question.focus({ preventScroll: true }),
  toSend,
  opened(seatId) {
    follow();
    goTo(lacking("bids").length ? "bids" : "tricks", seatId);
  },
  draw() {
    const { part } = panel;
    follow();
    // Another phone has just given the number that this one was asking for.
    if (person?.isAsked && valueOf(step, person) !== null) {
      person = nextAfter(person.player);
      letItBeRead(part.keys);
    }
    if (person) person.isAsked ??= valueOf(step, person) === null;
    for (const name of ["bids", "tricks"]) part[name].setAttribute("aria-pressed", name === step);
    nameTiles(part.tiles, people()).forEach((tile, at) => {
      const who = people()[at];
      tile.dataset.look = tapped(step, who) === null ? "blank" : "";
      tile.setAttribute("aria-pressed", who.id === person?.id);
      setText(tile.lastElementChild, tileWords(who));
    });
    // Partners then stand one above the other.
    if (people().length === 4) part.tiles.style.setProperty("--across", 2);
    setText(part.question, question());
    setText(part["so-far"], summary());
    replaceIfChanged(part.keys, keys());
    if (!toSend().length) return step === "bids" ? gettext("Tap each bid") : gettext("Tap the tricks taken");
  },
  saveWords: () => (step === "bids" ? gettext("Save the bids") : gettext("Save the tricks")),
  posted() {
    const sent = toSend().map(({ id }) => ({ ...fieldsFor(id, { ...handOf(id), revision: panel.fields[`revision-${id}`] }), [`touched-${id}`]: "yes" }));
    return Object.assign({}, ...sent);
  },
  cellFor: (id) => ({ ...handOf(id), adjust: cell(panel.round, id).adjust, points: null, text: describeHand(handOf(id)) }),
});

async function enter(value) {
  const [{ seat, at, player }, name] = [person, step];
  if (!(await mayScore(seat.id))) return;
  const wasAsked = tapped(name, person) === null;
  const words = seat.people.map((_, each) => (each === at ? value : (tapped(name, { seat, at: each }) ?? BLANK)));
  const changes = { [`${name}-${seat.id}`]: words.join(" "), [`touched-${seat.id}`]: "yes" };
  Object.assign(panel.fields, changes);
  person = nextAfter(player);
  panel.edit(changes);
  // Bids are for all to see, so they go as soon as this phone has no more to give.
  const isDone = !person || (!scoresForAll() && person.seat.id !== seat.id);
  if (name === "bids" && wasAsked && isDone && toSend().length) panel.form.requestSubmit();
}

panel.form.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if (data.value) return enter(data.value);
  if (data.do === "more") return openPad(panel.round, (person?.seat ?? panel.players[0]).id, "points");
  if (data.seat) person = people().find(({ id }) => id === data.seat);
  else if (data.step) goTo(data.step, person?.seat.id);
  else return;
  panel.redraw();
});

panel.form.addEventListener("keydown", ({ key, repeat, target }) => {
  if (repeat) return;
  if (/^\d$/.test(key)) panel.part.keys.querySelector(`[data-value="${key}"]`)?.click();
  else if (key === "Enter" && target === panel.part.question) panel.part.save.click();
});
