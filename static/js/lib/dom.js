/** An element with text or children, built without ever parsing markup. */
export function element(tag, properties = {}, ...children) {
  const { data = {}, label, ...rest } = properties;
  const made = Object.assign(document.createElement(tag), rest);
  Object.assign(made.dataset, data);
  if (label) made.setAttribute("aria-label", label);
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

export function button(className, properties, ...children) {
  return element("button", { type: "button", className, ...properties }, ...children);
}

export const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

/** A root's `data-part` elements, by name. */
export function parts(root) {
  return Object.fromEntries([...root.querySelectorAll("[data-part]")].map((each) => [each.dataset.part, each]));
}

/** Leaves unchanged text alone, so that a screen reader does not repeat it. */
export function setText(target, text) {
  if (target.textContent !== String(text)) target.textContent = text;
}

/** A button that is replaced under a thumb loses its tap. */
export function replaceIfChanged(target, children) {
  const isSame = children.length === target.children.length && children.every((child, at) => child.isEqualNode(target.children[at]));
  if (!isSame) target.replaceChildren(...children);
  return !isSame;
}

/** Keeps taps off something that has just changed by itself, until it can have been read. */
export const shield = (target) => target.dispatchEvent(new Event("shield"));

export const sayUnreachable = () => dispatchEvent(new Event("unreachable"));
