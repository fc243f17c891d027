// A question with a button for each answer.

import { button, parts, setText } from "./dom.js";

const dialog = document.getElementById("choose");
const part = parts(dialog);
let answer;

/** Each option is `{text, value, main}`. Gives the value, or undefined if the question is put away. */
export function choose(question, options) {
  setText(part.question, question);
  const drawn = options.map(({ text, value, main }) => {
    const onclick = () => {
      dialog.close();
      answer(value);
    };
    return button(main ? "button primary" : "button", { onclick, data: { once: "" } }, text);
  });
  part.options.replaceChildren(...drawn);
  dialog.showModal();
  return new Promise((resolve) => (answer = resolve));
}

// The event comes late, by when the next question may be showing.
dialog.addEventListener("close", () => dialog.open || answer());
