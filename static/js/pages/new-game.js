// Seats players in the order they are tapped, and keeps the rest of New game true to that.

import { sayUnreachable } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

const form = document.getElementById("setup");
const [newName, someoneNew, start] = ["new-name", "someone-new", "start"].map((id) => document.getElementById(id));
const find = (selector) => form.querySelector(selector);
const inputs = (name) => [...form.querySelectorAll(`input[name="${name}"]`)];
const roomForRules = matchMedia("(min-width: 52rem)");

function draw() {
  const ticked = inputs("players").filter((box) => box.checked).map((box) => box.value);
  const earlier = form.elements.order.value.split(" ").filter((id) => ticked.includes(id));
  const order = [...new Set([...earlier, ...ticked])];
  form.elements.order.value = order.join(" ");
  for (const box of inputs("players")) {
    box.parentElement.querySelector(".seat-number").textContent = order.indexOf(box.value) + 1 || "";
  }
  const dealers = inputs("dealer");
  for (const radio of dealers) {
    radio.parentElement.hidden = !order.includes(radio.value);
    radio.parentElement.style.order = order.indexOf(radio.value);
  }
  if (!dealers.some((radio) => radio.checked && order.includes(radio.value))) {
    for (const radio of dealers) radio.checked = radio.value === order[0];
  }
  const name = dealers.find((radio) => radio.checked)?.parentElement.textContent.trim();
  find("[data-dealer-line]").textContent = name ? gettext("{name} deals first", { name }) : "";
  find("[data-dealers]").hidden = find("[data-clear-seats]").hidden = order.length < 2;
}

function changed() {
  draw();
  // An answer that is on its way would draw the teams as they were before this.
  window.htmx?.trigger("#advice", "htmx:abort");
  document.body.dispatchEvent(new Event("setup-changed"));
}

form.addEventListener("change", changed);

form.addEventListener("click", ({ target }) => {
  if (target.closest("[data-clear-seats]")) {
    for (const box of inputs("players")) box.checked = false;
    changed();
  }
});

// Within the tap itself, or an iPhone shows no keyboard.
someoneNew.firstElementChild.addEventListener("click", (event) => {
  event.preventDefault();
  someoneNew.open = true;
  newName.focus();
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  if (["new_name", "rules_name"].includes(event.target.name)) event.target.nextElementSibling.click();
});

// Until the other game is on the page, Start would begin the one that has just been turned down.
form.addEventListener("htmx:beforeSend", ({ detail: { target, xhr } }) => {
  if (target.id !== "game") return;
  start.disabled = true;
  start.waitsFor = xhr;
  xhr.addEventListener("loadend", () => start.waitsFor === xhr && (start.disabled = false));
});

// A hotel's login page is no part of this one.
form.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.getResponseHeader("X-Scoreboard")) return;
  detail.shouldSwap = false;
  detail.isError = true;
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  form.addEventListener(failure, ({ detail: { target, xhr } }) => {
    if (target.id === "advice") {
      // What they say may be for other seats and rules.
      target.textContent = find("#chosen small").textContent = "";
    } else if (xhr.status === 403) {
      location.reload();
    } else {
      sayUnreachable();
    }
  });
}

form.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target.id === "game") {
    find("#rules").open ||= roomForRules.matches;
    find("#rules > summary").focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (target.id === "roster") {
    const { act, new_name: added } = detail.requestConfig.parameters;
    // The next name may be half typed already.
    if (act === "add" && added && detail.xhr.status === 200 && newName.value.startsWith(added)) newName.value = newName.value.slice(added.length);
    if (someoneNew.open) newName.focus();
    // On a phone it would be behind the Start bar.
    someoneNew.scrollIntoView({ block: "nearest" });
  } else {
    return;
  }
  document.body.dispatchEvent(new Event("site-answered", { bubbles: true }));
  changed();
});

find("#rules").open ||= roomForRules.matches;
draw();
