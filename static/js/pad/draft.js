// A score being entered: what has been tapped or typed, and what it comes to.

import { readCards, readSum, splitCard } from "../lib/cards.js";
import { beatenToZero, can, cell, game, knownHand, seat } from "../table/game.js";

export const ROWS = [
  { name: "Front", size: 3 },
  { name: "Middle", size: 5 },
  { name: "Back", size: 5 },
];

export function newDraft(round, seatId, usualMode) {
  const saved = { ...cell(round, seatId), ...knownHand(round, seatId) };
  if (saved.draft && saved.kind) return { ...saved.draft, revision: saved.revision, correcting: true };
  const kinds = Object.keys(game().modes);
  const mode = saved.typed != null ? "points" : saved.cards?.length ? saved.kind : usualMode;
  return {
    round,
    seat: seatId,
    revision: saved.revision,
    correcting: Boolean(saved.kind),
    mode: kinds.includes(mode) ? mode : kinds[0],
    cards: (saved.cards ?? []).join(" "),
    number: String(saved.typed ?? ""),
    buys: saved.buys ?? 0,
    adjust: String(saved.adjust || ""),
    note: saved.note ?? "",
    // A score of "went out" or "sat out" stays that while only its note or adjustment changes.
    standing: ["out", "sat_out"].includes(saved.kind) ? saved.kind : null,
  };
}

export const inCards = (draft) => draft.mode !== "points";
export const textOf = (draft) => (inCards(draft) ? draft.cards : draft.number).trim();

/** `checked` is the server's reading of the same text, for spellings that only it knows. */
export function cardsOf(draft, checked) {
  return readCards(draft.cards) ?? checked?.cards ?? [];
}

export function rowsOf(draft, checked) {
  const typed = draft.cards.split(/[/|]/).map(readCards);
  if (typed.includes(null)) return checked?.rows ?? [[], [], []];
  const [front, middle = [], ...back] = typed;
  return typed.length > 1 ? [front, middle, back.flat()] : [front.slice(0, 3), front.slice(3, 8), front.slice(8)];
}

/** The draft's text after `change` has been given its cards: in three rows, or all in one. */
export function changedCards(draft, checked, change) {
  const rows = draft.mode === "rows" ? rowsOf(draft, checked) : [cardsOf(draft, checked)];
  change(rows);
  return rows.flat().length ? rows.map((row) => row.join(" ")).join(" / ") + " " : "";
}

/** How many more cards make a whole hand; zero for leftovers, which may be any number. */
export function cardsToGo(draft, checked) {
  if (!["hand", "rows"].includes(draft.mode)) return 0;
  const size = game().rounds[draft.round].cards + 2 * draft.buys;
  return Math.max(0, size - cardsOf(draft, checked).length);
}

export function kindOf(draft) {
  if (draft.standing === "sat_out" && !(inCards(draft) && textOf(draft))) return "sat_out";
  if (!textOf(draft)) return draft.standing;
  return inCards(draft) && can("go_out") && /^(out|0)$/i.test(textOf(draft)) ? "out" : draft.mode;
}

/** Null while that cannot be told. */
export function pointsOf(draft, checked) {
  const adjust = readSum(draft.adjust) ?? 0;
  if (kindOf(draft) === "out") return adjust;
  if (!inCards(draft)) return readSum(draft.number) === null ? null : readSum(draft.number) + adjust;
  if (draft.mode !== "leftovers") return checked?.melds ? checked.points + adjust : null;
  const cards = cardsOf(draft, checked);
  const { values } = game().rounds[draft.round];
  return cards.length ? cards.reduce((sum, card) => sum + values[splitCard(card).rank], adjust) : null;
}

export function fieldsOf(draft, kind = kindOf(draft)) {
  const { revision, adjust, note } = draft;
  const text = kind === "sat_out" && inCards(draft) ? "" : textOf(draft);
  return { kind, text, revision, buys: game().buys ? draft.buys : 0, adjust, note };
}

/** The draft as the outbox keeps it, with what the table shows for it until it is sent. */
export function pendingWriteFor(draft, kind, checked, asked) {
  const { round } = draft;
  const { path, out_bonus: bonus = 0 } = game();
  const standing = ["out", "sat_out"].includes(kind) ? kind : null;
  const meant = { ...draft, standing, ...(kind === "out" && { cards: "", number: "" }), ...(kind === "sat_out" && { cards: "" }) };
  let points = kind === "clear" ? null : can("hide_hands") ? (standing && 0) : pointsOf(meant, checked);
  const isZero = kind !== "sat_out" && points === (readSum(draft.adjust) ?? 0);
  if (isZero && !beatenToZero(round, draft.seat)) points += bonus;
  const words = { out: `${points} (went out)`, sat_out: "sat out", clear: "blank" };
  const entered = inCards(draft) ? `${points ?? ""} (${textOf(draft)})`.trim() : textOf(draft);
  const text = words[kind] ?? (can("hide_hands") ? "this hand" : entered);
  return {
    game: path,
    path: `${path}/rounds/${round}/seats/${draft.seat}`,
    round,
    fields: { ...fieldsOf(draft, kind), confirm: asked.join(" ") },
    cells: [{ seat: draft.seat, name: seat(draft.seat).name, revisionField: "revision", kind: kind === "clear" ? null : kind, points, isZero, text }],
    draft: meant,
    hand: { kind, cards: cardsOf(draft, checked) },
  };
}
