// Seats players in the order they are tapped, and offers only the seated as dealer.

const form = document.getElementById("setup");
const newName = document.getElementById("new-name");
const inputs = (name) => [...form.querySelectorAll(`input[name="${name}"]`)];
const changed = () => document.body.dispatchEvent(new Event("setup-changed"));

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
  form.querySelector("[data-dealers]").hidden = order.length < 2;
  form.querySelector("[data-clear-seats]").hidden = order.length < 2;
}

form.addEventListener("change", () => {
  draw();
  changed();
});

form.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-clear-seats]")) return;
  for (const box of inputs("players")) box.checked = false;
  draw();
  changed();
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.name === "rules_name") {
    event.preventDefault();
    event.target.nextElementSibling.click();
  }
});

form.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target.id === "advice") return;
  const added = detail.requestConfig.parameters.new_name;
  if (target.id === "roster" && detail.xhr.status === 200 && added) {
    // The next name may be half typed already.
    if (newName.value.startsWith(added)) newName.value = newName.value.slice(added.length);
    newName.focus();
    // On a phone the new name would be behind the Start bar.
    target.querySelector(".chips").scrollIntoView({ block: "nearest" });
  }
  draw();
  changed();
});

draw();
