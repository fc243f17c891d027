// Counts who is ticked, and asks for a game's name only when it has none.

import { gettext } from "../lib/i18n.js";

const form = document.getElementById("draw");

function show() {
  const count = form.querySelectorAll("[name=players]:checked").length;
  document.getElementById("head-count").textContent = count ? gettext("{count} here", { count }) : "";
  document.getElementById("game-name").hidden = !form.elements.choice.selectedOptions[0].hasAttribute("data-needs-name");
}

form.addEventListener("change", show);
addEventListener("pageshow", show);
show();
