// Saves taps on Log a result, and keeps what was typed for when Back returns here.

const form = document.getElementById("log");
const all = (selector, within = form) => [...within.querySelectorAll(selector)];
const field = (name) => form.elements.namedItem(name);
const [allGames, aboutGame, inTeams, lastTable] = ["all-games", "about-game", "in-teams", "last-table"].map((id) => document.getElementById(id));
const lines = all("[data-key]");
const chosenGame = () => form.querySelector("[name=game]:checked");
const isTeamed = () => inTeams.checked && chosenGame()?.dataset.teams !== undefined;

const tickOf = (line) => line.querySelector("[name=plays]");
const nameOf = (line) => line.querySelector(".new-name")?.value.trim() ?? line.querySelector("bdi").textContent;
const teamBoxes = (line) => all(".team-chips input", line);
const isPlaying = (line) => tickOf(line)?.checked ?? Boolean(nameOf(line));

/** Those who play, in the order they were tapped. */
function seated() {
  const playing = lines.filter(isPlaying);
  const earlier = field("order").value.split(" ").flatMap((key) => playing.filter((line) => line.dataset.key === key));
  return [...new Set([...earlier, ...playing])];
}

/** Whoever has no team joins the smallest, so partners sit opposite when tapped in seat order. */
function fillTeams() {
  const count = Math.max(2, Number(chosenGame().dataset.teams));
  for (const line of seated().filter((each) => !teamBoxes(each).some((box) => box.checked))) {
    const sizes = Array.from({ length: count }, (_, at) => all(`[name=team${at + 1}]:checked`).length);
    teamBoxes(line)[sizes.indexOf(Math.min(...sizes))].checked = true;
  }
}

function draw() {
  const table = seated();
  field("order").value = table.map((line) => line.dataset.key).join(" ");
  if (isTeamed()) fillTeams();
  for (const members of all("[data-members]")) {
    const team = table.filter((line) => line.querySelector(`[name=${members.dataset.members}]`).checked);
    members.textContent = team.map(nameOf).join(" & ");
  }
  aboutGame.textContent = chosenGame()?.dataset.about ?? "";
  if (lastTable) lastTable.disabled = table.length > 0;
}

function lineChanged(line, input) {
  const tick = tickOf(line);
  if (input === tick || input.matches(".new-name")) {
    // A total left behind would count as playing. A name may only be being typed again.
    const stale = isPlaying(line) ? [] : tick ? all("span input", line) : teamBoxes(line);
    for (const each of stale) each.type === "checkbox" ? (each.checked = false) : (each.value = "");
    return;
  }
  if (tick && (input.type === "checkbox" ? input.checked : input.value)) tick.checked = true;
  if (teamBoxes(line).includes(input)) for (const box of teamBoxes(line)) box.checked = box === input;
}

function gamePicked(radio) {
  // Not once players have been picked for one way or the other, unless the game has its own.
  if (Number(radio.dataset.teams) || !seated().length) inTeams.checked = Number(radio.dataset.teams) > 0;
  if (radio.id !== "by-name") return;
  allGames.open = false;
  field("name").focus();
}

// The browser's own memory of a form does not last on a page that may not be stored.
const keptInputs = () => all("input").filter(({ name }) => !["csrfmiddlewaretoken", "roster"].includes(name));
const isBox = ({ type }) => type === "checkbox" || type === "radio";

function remember() {
  const typed = keptInputs().filter((input) => (isBox(input) ? input.checked : input.value));
  try {
    history.replaceState({ typed: typed.map(({ name, value }) => [name, value]) }, "");
  } catch {
    // Safari limits how often. The next change keeps this one too.
  }
}

function restore(typed) {
  const values = new URLSearchParams(typed);
  for (const input of keptInputs()) {
    if (isBox(input)) input.checked = values.getAll(input.name).includes(input.value);
    else input.value = values.get(input.name) ?? "";
  }
}

function changed() {
  draw();
  remember();
}

form.addEventListener("input", ({ target }) => {
  const line = target.closest("[data-key]");
  if (line) lineChanged(line, target);
  if (target.name === "game") gamePicked(target);
  if (target.id === "earlier") field("date").focus();
  changed();
});

// Only for a tap: the arrow keys also pick a game, on their way to another.
allGames.addEventListener("click", ({ target, detail }) => {
  if (target.name !== "game" || !detail) return;
  target.dispatchEvent(new Event("shield"));
  allGames.open = false;
  scrollTo(0, 0);
});

lastTable?.addEventListener("click", () => {
  field("order").value = lastTable.dataset.players;
  for (const line of lines.filter(tickOf)) tickOf(line).checked = lastTable.dataset.players.includes(line.dataset.key);
  changed();
});

// Enter goes to the next total of those who play, and never saves half a result.
form.addEventListener("keydown", (event) => {
  const { target, key, isComposing } = event;
  if (key !== "Enter" || isComposing || !target.matches("input")) return;
  event.preventDefault();
  const isAsked = (input) => input.offsetParent && (input === target || !input.closest("[data-key]") || isPlaying(input.closest("[data-key]")));
  const run = all(target.matches(".new-name") ? ".new-name" : "[type=number]").filter((input) => target.matches(".new-name") || isAsked(input));
  const next = run.includes(target) && run[run.indexOf(target) + 1];
  if (next) next.focus();
  else if (!isBox(target)) form.querySelector(".save button").focus();
});

if (lastTable) lastTable.hidden = false;
if (!("posted" in form.dataset) && history.state?.typed) restore(history.state.typed);
allGames.open = false;
changed();
