// Switches such as "Aces high", which set several rule fields and show whether they are set.

const read = (field) => (field.type === "checkbox" ? field.checked : Number(field.value));
const targets = (box) =>
  Object.entries(JSON.parse(box.dataset.offAndOn)).map(([name, [off, on]]) => ({
    field: box.form.elements[name],
    off,
    on,
  }));

function reflect() {
  for (const box of document.querySelectorAll("[data-off-and-on]")) {
    box.closest("label").hidden = false;
    box.checked = targets(box).every(({ field, on }) => read(field) === on);
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.dataset.offAndOn) {
    for (const { field, off, on } of targets(target)) {
      field[field.type === "checkbox" ? "checked" : "value"] = target.checked ? on : off;
    }
  }
  reflect();
});
document.addEventListener("htmx:afterSwap", reflect);
reflect();
