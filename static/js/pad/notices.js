// The server's refusals and questions, each with what one tap can do about it.

// While cards are still being tapped, only questions that another card cannot settle are shown.
const LASTING = ["contains_meld", "held_by_others", "foul", "natural_given_up"];

export const lasting = (warnings) => warnings.filter(({ code }) => LASTING.includes(code));

export function questionNotice({ message, without, saves, natural }) {
  if (natural) return { message, offers: [{ text: "Declare the natural", mode: "hand" }] };
  const offer = { text: `Take them out and save ${saves} ${saves === 1 ? "point" : "points"}`, cards: without };
  return { message, offers: without === undefined ? [] : [offer] };
}

export function refusalNotice({ message, decks }) {
  const offer = { text: `We are playing with ${decks} decks`, decks };
  return { message, bad: true, offers: decks ? [offer] : [] };
}

export function conflictNotice({ message, current }, mine) {
  const offers = [
    { text: `Keep theirs: ${current.text}`, do: "keep-theirs" },
    { text: `Use mine: ${mine}`, overwrite: current.revision },
  ];
  return { message, bad: true, offers };
}
