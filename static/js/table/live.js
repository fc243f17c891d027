// Keeps asking the server for the table's next revision, and says so when it cannot.

import { sayUnreachable } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const live = document.getElementById("live");
const connection = document.getElementById("connection");
const announcer = document.getElementById("announcer");
const PAUSE = 1000;
// The server holds a request for 20 s, unless it is asked to answer now.
const [PATIENCE, PATIENCE_NOW] = [24_000, 3000];
let timer;
let doubtTimer;
let asking = false;
let stopping = false;
// Until the site has answered, a held request could not be told from a lost one.
let inDoubt = true;

// A redirect is followed unseen, and may lead to another of the site's pages.
const isOurs = (xhr) => xhr.getResponseHeader("X-Scoreboard") !== null && new URL(xhr.responseURL).pathname.endsWith("/live");
// With no service worker, Back or a reload would now end on the browser's error page.
const wouldBeStranded = () => Boolean(connection.textContent) && !navigator.serviceWorker?.controller;
let holdsBack = false;

function sayNotLive() {
  connection.textContent ||= gettext("Not live. Trying to reconnect…");
  if (!wouldBeStranded() || history.state?.held) return;
  history.pushState({ held: true }, "");
  holdsBack = true;
}

function ask() {
  clearTimeout(timer);
  if (!asking && !document.hidden) htmx.trigger(live, "poll");
}

// A request left open by a hidden page would use up the browser's few connections.
function stop() {
  stopping = true;
  htmx.trigger(live, "htmx:abort");
  stopping = false;
  clearTimeout(timer);
  clearTimeout(doubtTimer);
}

function restart() {
  stop();
  inDoubt = true;
  timer = setTimeout(ask);
  if (!document.hidden) doubtTimer = setTimeout(sayNotLive, PAUSE);
}

/**
 * Changes only what differs. Replacing the whole table would hold up a slow phone's next tap, and take
 * a button from under a thumb.
 */
function patch(parent, fresh) {
  const [olds, news] = [[...parent.childNodes], [...fresh.childNodes]];
  for (const extra of olds.slice(news.length)) extra.remove();
  news.forEach((node, at) => {
    const old = olds[at];
    if (!old) return parent.append(node);
    if (old.isEqualNode(node)) return;
    if (!node.tagName || old.tagName !== node.tagName || old.id !== node.id) return old.replaceWith(node);
    for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    patch(old, node);
  });
}

htmx.defineExtension("patch", {
  handleSwap(style, target, fresh) {
    const runningTotals = () => document.getElementById("show-running") ?? {};
    const { checked } = runningTotals();
    patch(target, fresh);
    runningTotals().checked = checked;
    return [];
  },
});

live.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.timeout = inDoubt ? PATIENCE_NOW : PATIENCE;
  if (inDoubt) detail.parameters.now = 1;
});

live.addEventListener("htmx:beforeRequest", () => (asking = true));

live.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap &&= isOurs(detail.xhr)));

live.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  asking = false;
  if (stopping) return;
  const status = isOurs(xhr) ? xhr.status : 0;
  // Shut out, the game deleted, or the site upgraded: the page itself will say which.
  if (status === 403 || status === 404) {
    connection.textContent = "";
    return location.reload();
  }
  const [wasInDoubt, answered] = [inDoubt, status === 200 || status === 204];
  inDoubt = !answered;
  clearTimeout(doubtTimer);
  if (answered) connection.textContent = "";
  else sayNotLive();
  if (answered && wasInDoubt) dispatchEvent(new Event("site-answered"));
  const atOnce = answered && (wasInDoubt || status === 200 || xhr.getResponseHeader("X-Held"));
  timer = setTimeout(ask, atOnce ? 0 : PAUSE);
});

live.addEventListener("htmx:afterSwap", () => {
  const headline = live.querySelector("h1").textContent;
  announcer.textContent = `${live.querySelector("#last-change")?.textContent ?? ""}. ${headline}`;
});

document.addEventListener("visibilitychange", () => (document.hidden ? stop() : restart()));
addEventListener("pagehide", stop);
addEventListener("beforeunload", (event) => wouldBeStranded() && event.preventDefault());
addEventListener("popstate", ({ state }) => {
  if (!holdsBack || state?.held || location.hash) return;
  holdsBack = false;
  if (!wouldBeStranded()) return history.back();
  sayNotLive();
  sayUnreachable();
});
for (const sign of ["pageshow", "online", "offline"]) addEventListener(sign, restart);
addEventListener("site-silent", () => inDoubt || restart());

// A laptop that wakes sends no event, but its clock has jumped.
let lastTick = Date.now();
setInterval(() => {
  if (Date.now() - lastTick > 5000) restart();
  lastTick = Date.now();
}, 400);
