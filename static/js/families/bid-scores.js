// What bids and tricks score, for the table to show while they are unsent. `rules/bids/` has the last word.

import { gettext, ngettext } from "../lib/i18n.js";
import { cell, family, game, missing, roundNumbers, seat, shownCell, totalOf } from "../table/game.js";

export const BLIND = "blind";
export const tricksBid = (bid) => (bid === BLIND ? 0 : bid);
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export function bidName(bid) {
  if (bid === BLIND) return gettext("blind nil");
  return bid === 0 && game().bids.has_nils ? gettext("nil") : String(bid);
}

export function describeHand({ bids, tricks }) {
  const words = { bids: bids.map(bidName).join(" + "), tricks: tricks?.join(" + ") };
  return tricks ? gettext("bid {bids}, took {tricks}", words) : gettext("bid {bids}", words);
}

const contractOf = ({ bids, tricks }) => [sum(bids.map(tricksBid)), sum(tricks.filter((_, at) => tricksBid(bids[at])))];

function bagsIn(hand) {
  if (!hand.tricks || !game().bids.has_nils) return 0;
  const [contract, taken] = contractOf(hand);
  return Math.max(taken - contract, 0) + sum(hand.tricks) - taken;
}

/** Before this round, counting what is unsent. The site says how many there are after those that it has. */
function bagsBefore(round, id) {
  const limit = game().bids.bags;
  const held = roundNumbers().reduce((bags, each) => bags - bagsIn(shownCell(each, id)) + (each < round ? bagsIn(cell(each, id)) : 0), seat(id).bags ?? 0);
  return limit ? ((held % limit) + limit) % limit : held;
}

export function handPoints(round, id, hand) {
  const { bids, tricks } = hand;
  const rules = game().bids;
  if (!rules.has_nils) return bids[0] === tricks[0] ? tricks[0] + rules.exact_bonus : rules.missed_scores_nothing ? 0 : tricks[0];
  const [contract, taken] = contractOf(hand);
  const nils = bids.map((bid, at) => (tricksBid(bid) ? 0 : (bid === BLIND ? 2 : 1) * (tricks[at] ? -rules.nil : rules.nil)));
  const penalties = rules.bags ? Math.floor((bagsBefore(round, id) + bagsIn(hand)) / rules.bags) : 0;
  return rules.trick_bid * (taken >= contract ? contract : -contract) + bagsIn(hand) + sum(nils) - penalties * rules.bag_penalty;
}

Object.assign(family, {
  isUnfinished: ({ bids, tricks }) => Boolean(bids && !tricks),
  points(round, id) {
    const hand = cell(round, id);
    return hand.tricks ? handPoints(round, id, hand) + (hand.adjust ?? 0) : undefined;
  },
  note(id, round) {
    const [{ bids }, bags] = [cell(round, id), bagsBefore(Infinity, id)];
    return [bids && describeHand({ bids }), bags && ngettext("{count} bag", "{count} bags", bags)].filter(Boolean).join(" · ");
  },
  isAtGoal() {
    const [best, next] = game().seats.map(({ id }) => totalOf(id)).sort((one, other) => other - one);
    return Boolean(game().target) && best >= game().target && best > next;
  },
  nextStep(round, seatId) {
    const isBid = (id) => cell(round, id).kind;
    const number = { number: round };
    const hasAll = missing(round).every(({ id }) => isBid(id));
    return hasAll && isBid(seatId) ? gettext("Tricks for round {number}", number) : gettext("Bids for round {number}", number);
  },
});
