// The pad's keys for a round: ranks, whole cards, or digits.

import { cardButton, cardKey, deckKeys, spoken } from "../lib/cards.js";
import { button, element } from "../lib/dom.js";

const backspace = () => button("key tool", { label: "Take back the last", data: { do: "back" } }, "⌫");
const outKey = (span) => button(`key tool span-${span}`, { data: { do: "out" } });

export function rankKeys(deck, { wild, values }) {
  const keys = [...deck.ranks, ...(deck.jokers ? ["JK"] : [])].map((rank) => {
    const points = (rank === wild || rank === "JK" ? "wild · " : "") + values[rank];
    const key = cardButton("key", rank, wild, { label: `${spoken(rank)}, ${points}`, data: { card: rank } });
    key.lastChild.replaceWith(element("small", {}, points));
    return key;
  });
  return [...keys, backspace(), outKey(4 - ((keys.length + 1) % 4))];
}

export const suitedKeys = (deck, { wild }, canGoOut) => deckKeys(deck, wild, [backspace(), ...(canGoOut ? [outKey(1)] : [])]);

export const offeredKeys = (cards) => [...cards.map((card) => cardKey(card)), backspace()];

/** `last` is what stands beside the zero: "out", "next" or nothing. */
export function numberKeys(last) {
  const names = { "+": "plus", "−": "minus" };
  const key = (text, span = 1) =>
    button(`key span-${span}`, { label: names[text], data: { digit: text.replace("−", "-") } }, text);
  const keys = [..."789"].map((digit) => key(digit));
  keys.push(backspace(), ...[..."456+123−"].map((text) => key(text)));
  const next = button("key tool span-2", { data: { do: "next" } }, "Next player");
  return last ? [...keys, key("0", 2), last === "out" ? outKey(2) : next] : [...keys, key("0", 3)];
}
