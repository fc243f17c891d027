// Draws the pad from its state. Nothing here decides anything.

import { spoken } from "../lib/cards.js";
import { button, element, parts, setText } from "../lib/dom.js";
import { waiting } from "../outbox/outbox.js";
import { beatenToZero, can, cell, game, seat, unsentWrites } from "../table/game.js";
import { cardsOf, cardsToGo, inCards, kindOf, pointsOf, textOf } from "./draft.js";
import { numberKeys, offeredKeys, rankKeys, suitedKeys } from "./keys.js";
import { trayFor } from "./tray.js";

const QUESTIONS = { leftovers: ["What is ", " left with?"], points: ["What did ", " score?"], hand: ["What does ", " hold?"] };

export const dialog = document.getElementById("pad");
export const form = dialog.querySelector("form");
const part = parts(dialog);
let keysDrawnFor;
let noticeDrawnFor;

export function draw(state) {
  drawHeading(state.draft);
  drawEntry(state);
  drawKeys(state);
  drawNotice(state);
  drawButtons(state);
}

function drawHeading(draft) {
  const round = game().rounds[draft.round];
  const player = seat(draft.seat);
  part.badge.classList.toggle("wild", Boolean(round.wild));
  setText(part.badge.firstChild, round.badge);
  setText(part.badge.lastChild, round.badge_word);
  for (const name of ["where", "headline", "dealing"]) setText(part[name], round[name]);
  const [unsent, troubled] = [unsentWrites().length, waiting().some(({ trouble }) => trouble)];
  setText(part.unsent, troubled ? "An earlier score needs a decision" : unsent ? `${unsent} not sent yet` : "");
  part.avatar.className = `avatar ${player.colour}`;
  setText(part.avatar, player.initial);
  const [before, after] = QUESTIONS[draft.mode] ?? QUESTIONS.hand;
  if (part.question.textContent !== before + player.name + after) part.question.replaceChildren(before, element("bdi", {}, player.name), after);
  part.buys.hidden = !game().buys;
  setText(part["buy-count"], `${draft.buys} ${draft.buys === 1 ? "buy" : "buys"}`);
}

function drawEntry({ draft, checked, typing, more }) {
  const { elements } = form;
  const { modes } = game();
  for (const radio of elements.mode) {
    radio.parentElement.hidden = !modes[radio.value];
    setText(radio.nextSibling, modes[radio.value] ?? "");
  }
  part.modes.hidden = Object.keys(modes).length < 2;
  dialog.dataset.mode = draft.mode;
  elements.cards.placeholder = `Type cards: ${draft.mode === "leftovers" ? "k k 4, or out" : "ks 10h 4d …"}`;
  elements.mode.value = draft.mode;
  for (const name of ["cards", "number", "adjust", "note"]) {
    if (elements[name].value !== draft[name]) elements[name].value = draft[name];
  }
  elements.cards.hidden = !(inCards(draft) && typing) || more;
  elements.number.hidden = inCards(draft);
  // The pad has its own digits, so a phone's keyboard stays down.
  elements.number.inputMode = more ? "text" : "none";
  part.tray.hidden = !inCards(draft);
  const { wild } = game().rounds[draft.round];
  part.tray.replaceChildren(...trayFor(draft, checked, wild));
  setText(part.sum, pointsOf(draft, checked) ?? "");
}

function drawKeys({ draft, checked, suits, offered, more, settling }) {
  const { deck, one_zero: oneZero } = game();
  const round = game().rounds[draft.round];
  const canGoOut = can("go_out");
  const layout = !inCards(draft) ? "numbers" : offered ? "offered" : suits || draft.mode !== "leftovers" ? "suited" : "ranks";
  const wanted = JSON.stringify([layout, offered, deck, round.wild, round.values]);
  if (wanted !== keysDrawnFor) {
    keysDrawnFor = wanted;
    const keys = {
      numbers: () => numberKeys(canGoOut && "out"),
      ranks: () => rankKeys(deck, round),
      suited: () => suitedKeys(deck, round, canGoOut),
      offered: () => offeredKeys(offered),
    };
    part.keys.replaceChildren(...keys[layout]());
    part.keys.className = `keys ${layout}`;
  }
  // With one deck, a card that is in the hand can only be taken back out.
  const held = can("toggle_cards") ? cardsOf(draft, checked) : [];
  for (const key of part.keys.children) key.classList.toggle("taken", held.includes(key.dataset.card));
  part.adjust.hidden = !can("adjust");
  part.keys.hidden = more;
  part.more.hidden = !more;
  part["more-out"].hidden = !canGoOut;
  for (const key of dialog.querySelectorAll("[data-do=out]")) {
    setText(key, !oneZero && beatenToZero(draft.round, draft.seat) ? "Also zero" : "Went out");
    key.disabled = settling;
  }
  const typed = !inCards(draft) && textOf(draft);
  setText(part["sit-out"], typed ? `Sat out for ${typed}` : can("sit_out_at_worst") ? "Sat out, at the worst score" : "Sat out");
}

function drawNotice(state) {
  const { notices } = state;
  const wanted = JSON.stringify([notices, hint(state)]);
  if (wanted === noticeDrawnFor) return;
  noticeDrawnFor = wanted;
  const drawn = notices.map(({ message, bad, offers = [] }) => {
    const look = offers.length > 1 ? "button small" : "link";
    const buttons = offers.map(({ text, ...data }) => button(look, { data }, text));
    const row = element("div", { className: offers.length > 1 ? "buttons" : "" }, ...buttons);
    return element("div", { className: bad ? "notice bad" : "notice" }, message, row);
  });
  part.notice.replaceChildren(...(drawn.length ? drawn : [element("p", { className: "quiet" }, hint(state))]));
  if (state.offered && !drawn.length) part.notice.firstChild.append(button("link", { data: { do: "all-cards" } }, "Show all 52"));
}

function hint({ draft, checked, offered }) {
  const saved = cell(draft.round, draft.seat);
  const toGo = cardsToGo(draft, checked);
  if (checked?.natural) return checked.natural;
  if (saved.clash) return `Another hand has the ${saved.clash.map(spoken).join(" and the ")} too. Check this one.`;
  if (offered) return "These 13 cards are left.";
  if (toGo && textOf(draft)) return `${toGo} more to go.`;
  if (saved.unsent) return `Now ${saved.text}, not sent yet.`;
  if (saved.text) {
    const lead = saved.revision === draft.revision ? "Now" : "Just saved from another device:";
    return `${lead} ${saved.text}. ${saved.signed}`;
  }
  if (textOf(draft)) return "";
  if (draft.mode === "rows") return "Tap the front row, then the middle, then the back.";
  if (toGo) return `Tap all ${toGo} cards.${can("pick_discard") ? " With one more, it picks the discard." : ""}`;
  return inCards(draft) ? "Tap each card that isn't in a meld." : "Type the points. 5+7 makes 12.";
}

function drawButtons({ draft, checked, asked, next, sending, typing, suits, more, movesOn, hasOwnSeat }) {
  const points = pointsOf(draft, checked);
  const label = [asked.length ? "Keep" : "Save", points ?? (asked.length ? "it" : null)];
  if (next) label.push(`· next: ${next.name}`);
  setText(part.save, sending ? "Saving…" : label.filter((word) => word !== null).join(" "));
  part.save.disabled = sending || !kindOf(draft);
  for (const [name, pressed] of [["typing", typing], ["suits", suits], ["more-toggle", more], ["move-on", movesOn]]) {
    part[name].setAttribute("aria-pressed", pressed);
  }
  part.typing.hidden = !inCards(draft);
  part.suits.hidden = draft.mode !== "leftovers";
  part.clear.hidden = part.details.hidden = !draft.correcting;
  part.details.href = `${game().path}/rounds/${draft.round}/seats/${draft.seat}`;
  part["move-on"].hidden = !hasOwnSeat || draft.correcting;
}
