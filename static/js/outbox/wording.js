// How a pending write, and the answers to the site's questions about it, read.

import { gettext } from "../lib/i18n.js";

const describeCell = ({ name, text }) => gettext("{name}: {score}", { name: `\u2068${name}\u2069`, score: text });
export const describe = ({ round, cells }) => gettext("Round {number}, {scores}", { number: round, scores: cells.map(describeCell).join("; ") });

/**
 * The ways to go on past the site's questions, each with the words of its button and the codes to post.
 * `usual` is for questions that only doubt the score.
 */
export function answersTo(questions, usual) {
  const codes = questions.map(({ code }) => code);
  const text = questions.flatMap(({ answer }) => answer ?? []).join(" · ") || usual;
  const others = questions.filter(({ other }) => other);
  return [{ text, codes }, ...others.map(({ code, other }) => ({ text: other.answer, codes: codes.map((each) => (each === code ? other.code : each)) }))];
}
