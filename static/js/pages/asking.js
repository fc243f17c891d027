// A form marked `data-asks` has htmx fetch the answer to each change. The last question's answer must
// not pass for the new one's, so `data-answer` gives way to `data-no-answer` until the site is back.

const SLOW = 1500;
const PATIENCE = 10_000;
const AGAIN = 2000;
let slow, again;
let failed = false;

function showAnswer(shown) {
  for (const answer of document.querySelectorAll("[data-answer]")) answer.hidden = !shown;
  for (const notice of document.querySelectorAll("[data-no-answer]")) notice.hidden = shown;
}

const askAgain = () => failed && document.querySelector("[data-asks]").dispatchEvent(new Event("ask-again"));

function on(name, handle) {
  document.addEventListener(`htmx:${name}`, ({ detail }) => (detail.requestConfig ?? detail).elt.matches("[data-asks]") && handle(detail));
}

function fail() {
  failed = true;
  showAnswer(false);
  clearTimeout(again);
  again = setTimeout(askAgain, AGAIN);
}

on("configRequest", (request) => {
  clearTimeout(again);
  // A file that is being read takes as long as it takes, and says so itself.
  if (request.verb !== "get") return;
  request.timeout = PATIENCE;
  slow ??= setTimeout(showAnswer, SLOW, false);
});

on("beforeSwap", (reply) => {
  // A hotel's login page answers too.
  reply.shouldSwap &&= reply.xhr.getResponseHeader("X-Scoreboard") !== null;
  if (!reply.shouldSwap) return fail();
  clearTimeout(slow);
  [slow, failed] = [undefined, false];
  showAnswer(true);
});

on("sendError", fail);
on("timeout", fail);
addEventListener("online", askAgain);
