// The pad's keys for a round: ranks, whole cards, whole scores, or digits.

import { cardButton, cardKey, deckKeys, spoken } from "../lib/cards.js";
import { button, element } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";

export const SCORE_KEYS = 40;

export const tool = (text, action, span = 1) => button(`key tool span-${span}`, { data: { do: action, once: "" } }, text);
const backspace = () => button("key tool", { label: gettext("Take back the last"), data: { do: "back" } }, "⌫");
const more = (span) => tool(gettext("More"), "more", span);

export function rankKeys(deck, { wild, values }) {
  const keys = [...deck.ranks, ...(deck.jokers ? ["JK"] : [])].map((rank) => {
    const count = values[rank];
    const points = rank === wild || rank === "JK" ? gettext("wild · {count}", { count }) : ngettext("{count} pt", "{count} pts", count);
    const key = cardButton("key playing-card", rank, wild, { label: `${spoken(rank)}, ${points}`, data: { card: rank } });
    key.lastChild.replaceWith(element("small", {}, points));
    return key;
  });
  return [...keys, backspace(), more(keys.length === 12 ? 2 : 1)];
}

export const suitedKeys = (deck, { wild }) => deckKeys(deck, wild, [backspace(), more()]);
export const offeredKeys = (cards) => [...cards.map((card) => cardKey(card)), backspace(), more()];

/** Each saves its score. `step` is what all the round's scores are multiples of. */
export function scoreKeys(step) {
  return Array.from({ length: SCORE_KEYS }, (_, at) => button("key", { data: { score: at * step, once: "" } }, String(at * step)));
}

/** `tools` stand beside the zero, two keys wide in all. */
export function digitKeys(...tools) {
  const names = { "+": gettext("plus"), "−": gettext("minus") };
  const key = (text, span = 1) => button(`key span-${span}`, { label: names[text], data: { digit: text.replace("−", "-") } }, text);
  const keys = (texts) => [...texts].map((text) => key(text));
  return [...keys("789"), backspace(), ...keys("456+123−"), key("0", 2), ...tools];
}

/** A key pressed on a number that is being corrected starts afresh, unless it adds to it. */
export const typedOver = (number, key, replacing) => (replacing && key !== "+" ? "" : number) + key;
