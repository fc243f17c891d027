// Phase 10 on the pad and, while scores are unsent, on the table. `rules/phases/` has the last word.

import { choose } from "../lib/choose.js";
import { gettext } from "../lib/i18n.js";
import { cell, family, game, roundNumbers, seat, shownCell } from "../table/game.js";

const names = () => game().phases.names;
const isMade = ({ kind, outcome, made_phase: made }) => Number(kind === "out" || Boolean(made) || outcome === game().phases.made);

/** Before this round, counting what is unsent. */
function phasesMade(id, round = Infinity) {
  const made = roundNumbers().reduce((count, each) => count - isMade(shownCell(each, id)) + (each < round ? isMade(cell(each, id)) : 0), seat(id).phases_made);
  return Math.min(made, names().length - 1);
}

Object.assign(family, {
  note: (id) => names()[phasesMade(id)],
  isAtGoal: () => game().seats.some(({ id }) => phasesMade(id) === names().length - 1),
  outcomeOf: (saved) => game().phases[isMade(saved) ? "made" : "missed"],

  /** Neither answer is a default, since a wrong one would go unseen until the end. */
  askOutcome({ round, seat: id }) {
    const words = { name: `\u2068${seat(id).name}\u2069`, phase: names()[phasesMade(id, round)] };
    return choose(gettext("{phase}. Did {name} make it?", words), [
      { text: gettext("Made it"), value: game().phases.made, main: true },
      { text: gettext("Not this time"), value: game().phases.missed },
    ]);
  },

  standing(id, totals) {
    const placed = game().seats.filter(({ last }) => !last);
    if (!placed.some((each) => phasesMade(each.id))) return undefined;
    const leads = placed.filter((each) => each.id !== id).map((other) => phasesMade(other.id) - phasesMade(id) || totals.get(id) - totals.get(other.id));
    const place = 1 + leads.filter((lead) => lead > 0).length;
    if (leads.every((lead) => lead === 0)) return { place, words: "" };
    if (place > 1) return { place, words: game().ordinals[place - 1] };
    return { place, leads: true, words: leads.includes(0) ? gettext("shares the lead") : gettext("leads") };
  },
});
