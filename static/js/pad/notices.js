// The site's refusals and questions, each with what one tap can do about it.

import { button, element, replaceIfChanged } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { answersTo } from "../outbox/wording.js";

// While cards are still being tapped, only questions that another card cannot settle are shown.
const LASTING = ["contains_meld", "held_by_others", "foul", "natural_given_up"];

export const lasting = (warnings) => warnings.filter(({ code }) => LASTING.includes(code));

/** `points` is what the entry comes to as it stands. The first answer is left to the main button. */
export function questionNotices(questions, points) {
  const notices = questions.map(({ message, without, saves, natural }) => {
    if (natural) return { message, offers: [{ text: gettext("Declare the natural"), do: "declare" }] };
    if (without === undefined) return { message, offers: [] };
    const text = without ? gettext("Take them out and save a score of {points}", { points: points - saves }) : gettext("Take them out: went out");
    return { message, offers: [{ text, do: "save-without-melds", cards: without }] };
  });
  const others = answersTo(questions).slice(1);
  notices[notices.length - 1]?.offers.push(...others.map(({ text, codes }) => ({ text, do: "answer", codes: codes.join(" ") })));
  return notices;
}

export function refusalNotice({ message, decks, current }, mine) {
  const offers = decks ? [{ text: gettext("We are playing with {decks} decks", { decks }), do: "raise-decks", decks }] : [];
  if (current) {
    offers.push({ text: mine ? gettext("Keep theirs: {score}", { score: current.text }) : gettext("Keep theirs"), do: "keep-theirs" });
    offers.push({ text: mine ? gettext("Use mine: {score}", { score: mine }) : gettext("Use mine"), do: "use-mine", revision: current.revision });
  }
  return { message, bad: true, offers };
}

/** A notice is `{message, bad, quiet, offers}`, and each offer's other fields become its button's data. */
export function drawNotices(box, notices) {
  const hadNotice = box.querySelector(".notice");
  const drawn = notices.map(({ message, bad, quiet, offers = [] }) => {
    const buttons = offers.map(({ text, ...data }) => button(quiet ? "link" : "button small", { data: { ...data, once: "" } }, text));
    if (quiet) return element("p", { className: "quiet" }, message, " ", ...buttons);
    return element("div", { className: bad ? "notice bad" : "notice" }, message, buttons.length > 0 && element("div", { className: "buttons" }, ...buttons));
  });
  if (!replaceIfChanged(box, drawn)) return;
  if (box.querySelector(".notice")) box.scrollIntoView({ block: "nearest" });
  else if (hadNotice) box.parentElement.scrollTop = 0;
}
