// On every page: the scores that this phone still holds, and those that need a decision.

import { button, element, parts, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { atRisk, cellOf, discard, heldUpBy, outbox, sendAgain, waiting } from "./outbox.js";

const box = document.getElementById("unsent");
const part = parts(box);
let drawnFor;

const describeCell = ({ name, text }) => gettext("{name}: {score}", { name: `\u2068${name}\u2069`, score: text });
const describe = ({ round, cells }) => gettext("Round {number}, {scores}", { number: round, scores: cells.map(describeCell).join("; ") });
const choice = (text, onclick) => button("button small", { onclick }, text);

function choices(pendingWrite) {
  const { error, warnings } = pendingWrite.trouble;
  const mine = error.current && cellOf(pendingWrite, error.current.seat);
  if (mine) {
    return [
      choice(gettext("Keep theirs: {score}", { score: error.current.text }), () => discard(pendingWrite)),
      choice(gettext("Use mine: {score}", { score: mine.text }), () => sendAgain(pendingWrite, { [mine.revisionField]: error.current.revision })),
    ];
  }
  const confirm = [pendingWrite.fields.confirm, ...(warnings ?? []).map(({ code }) => code)].join(" ");
  const change =
    location.pathname === pendingWrite.game
      ? choice(gettext("Change it"), () => outbox.dispatchEvent(new CustomEvent("reopen", { detail: pendingWrite })))
      : element("a", { className: "button small", href: pendingWrite.game }, gettext("Go to the game"));
  return [choice(warnings ? gettext("Keep it") : gettext("Try again"), () => sendAgain(pendingWrite, { confirm })), change, choice(gettext("Discard"), () => discard(pendingWrite))];
}

function decision(pendingWrite) {
  const what = element("p", {}, element("strong", {}, gettext("{scores} is not saved.", { scores: describe(pendingWrite) })), " ", pendingWrite.trouble.error.message);
  return element("div", { className: "notice bad" }, what, element("div", { className: "buttons" }, ...choices(pendingWrite)));
}

function listed(pendingWrite) {
  const remove = button("link", { onclick: () => discard(pendingWrite), label: gettext("Discard {scores}", { scores: describe(pendingWrite) }) }, gettext("Discard"));
  return element("li", {}, element("span", { className: "grow" }, describe(pendingWrite)), remove);
}

function draw() {
  const pendingWrites = waiting();
  const unsent = pendingWrites.filter(({ trouble }) => !trouble);
  const count = unsent.reduce((sum, { cells }) => sum + cells.length, 0);
  const kept = atRisk() ? gettext("This browser won't store anything, so keep this page open.") : gettext("Safe on this phone.");
  const held = ngettext("{count} score not sent yet.", "{count} scores not sent yet.", count);
  setText(part.count, count ? `${held} ${kept} ${heldUpBy() ?? ""}` : "");
  part.held.hidden = !count;
  // A retry every two seconds must not take a button from under a thumb.
  if (drawnFor === (drawnFor = JSON.stringify(pendingWrites))) return;
  part.list.replaceChildren(...unsent.map(listed));
  part.decisions.replaceChildren(...pendingWrites.filter(({ trouble }) => trouble).map(decision));
}

outbox.addEventListener("change", draw);
draw();
