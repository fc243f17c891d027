// The cards entered so far: in a line, in three rows, or arranged into melds.

import { cardButton, spoken } from "../lib/cards.js";
import { element } from "../lib/dom.js";
import { ROWS, cardsOf, rowsOf } from "./draft.js";

export function trayFor(draft, checked, wild) {
  const held = (card) => cardButton("card", card, wild, { label: `Take back the ${spoken(card)}`, data: { remove: card } });
  const line = (cards) => element("span", { className: "cards" }, ...cards.map(held));
  const placed = (cards, caption) => element("span", { className: "placed" }, cards, caption && element("small", {}, caption));

  if (draft.mode === "rows") {
    return rowsOf(draft, checked).map((cards, at) => {
      const { name, size } = ROWS[at];
      const row = line(cards);
      for (let count = cards.length; count < size; count++) row.append(element("span", { className: "card slot" }));
      const words = element("small", {}, element("b", {}, name), checked?.names?.[at] ?? "");
      return element("div", { className: "hand-row" }, row, words);
    });
  }
  if (!checked?.melds) return [line(cardsOf(draft, checked))];
  const melds = checked.melds.map((meld) =>
    element("span", { className: "meld" }, ...meld.map(([card, role]) => placed(held(card), role && `as ${role}`))),
  );
  if (checked.leftovers.length) melds.push(placed(line(checked.leftovers), "left over"));
  if (checked.discard) melds.push(placed(held(checked.discard), "discard"));
  return melds;
}
