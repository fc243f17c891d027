// What the panels that enter a whole round at once have in common. Their draft is the form as it is posted.

import { parts, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { discard, outbox, revisionSeen } from "../outbox/outbox.js";
import { answersTo } from "../outbox/wording.js";
import { cell, game, missing, seated, turnedBackAt, unsentWrites } from "../table/game.js";
import { addPanel, closePad, drawWays, sendFromPad } from "./frame.js";
import { drawNotices, questionNotices, refusalNotice } from "./notices.js";
import { dropDraft, setAside, takeUp } from "./set-aside.js";

/**
 * `kind` is the kind of entry that it saves, and the end of its address. `own` has the panel's
 * `heading`, `fieldsFor(id, savedCell)`, `opened(seatId)`, `focus()`, `draw()`, which returns what is still to do,
 * `posted()`, and `cellFor(id)`, which gives `{points, text}` for the table to show until it is sent.
 * It may add `saveWords()`, and if each seat's entry stands by itself, `toSend()` and `keepTheirs(seatId)`.
 */
export function wholeRoundPanel(way, kind, own) {
  const form = document.getElementById(`round-${kind}`);
  const panel = { form, part: parts(form), round: null, players: [], fields: {}, edit, redraw: draw };
  const draftName = (round = panel.round) => `${kind}:${game().path}:${round}`;
  // The first release kept one draft for a whole game.
  const oldDraftName = () => `${kind}:${game().path}`;
  const playersIn = (round) => seated(round).filter(({ id }) => cell(round, id).kind !== "sat_out");
  const revisions = (round = panel.round) => Object.fromEntries(playersIn(round).map(({ id }) => [`revision-${id}`, cell(round, id).revision]));
  let turnedBack = null;
  let wasOpen;
  let isTouched;

  /** A draft never hides a round that has been saved since. */
  function keptFor(round) {
    const kept = takeUp(draftName(round)) ?? takeUp(oldDraftName());
    if (kept?.round !== round) return null;
    const isCurrent = Object.entries(revisions(round)).every(([name, revision]) => Number(kept.typed[name]) === revision);
    return isCurrent || (own.toSend && missing(round).length) ? kept.typed : null;
  }

  function forgetDraft() {
    dropDraft(draftName());
    if (takeUp(oldDraftName())?.round === panel.round) dropDraft(oldDraftName());
  }

  function open(round, seatId) {
    const [players, kept] = [playersIn(round), keptFor(round)];
    Object.assign(panel, { round, players });
    const isOurs = (pendingWrite) => pendingWrite?.path === `${game().path}/rounds/${round}/${kind}`;
    turnedBack = (!kept && players.map(({ id }) => turnedBackAt(round, id)).find(isOurs)) || null;
    const unsent = unsentWrites().filter(isOurs).pop();
    const saved = Object.assign(revisions(), ...players.map(({ id }) => own.fieldsFor(id, cell(round, id))));
    const { clear, confirm, ...typed } = kept ?? (turnedBack ?? unsent)?.fields ?? {};
    panel.fields = { ...saved, ...typed };
    [wasOpen, isTouched] = [missing(round).length > 0, Boolean(kept || turnedBack)];
    own.opened(seatId);
    draw();
  }

  function edit(changes) {
    Object.assign(panel.fields, changes);
    turnedBack = null;
    isTouched = true;
    setAside(draftName(), { round: panel.round, typed: panel.fields });
    draw();
  }

  function draw() {
    const { part } = panel;
    const toDo = own.draw();
    const { error, warnings = [] } = turnedBack?.trouble ?? {};
    if (part.ways) drawWays(part.ways, way);
    drawNotices(part.notice, error && !warnings.length ? [refusalNotice(error)] : questionNotices(warnings));
    setText(part.save, warnings.length ? answersTo(warnings, gettext("Save it anyway"))[0].text : toDo || own.saveWords?.() || gettext("Save the round"));
    part.save.disabled = !warnings.length && Boolean(toDo || error?.current);
    if (part.clear) part.clear.hidden = !panel.players.some(({ id }) => cell(panel.round, id).kind);
  }

  function save({ codes = [], clear = turnedBack?.fields.clear } = {}) {
    const [{ round }, { path }] = [panel, game()];
    const players = own.toSend?.() ?? panel.players;
    const cells = players.map(({ id, name }) => {
      const entry = clear ? { kind: null, points: null, text: gettext("blank") } : { kind, ...own.cellFor(id) };
      return { seat: id, name, revisionField: `revision-${id}`, ...entry };
    });
    const confirm = [turnedBack?.fields.confirm, ...codes].join(" ");
    forgetDraft();
    sendFromPad({ game: path, path: `${path}/rounds/${round}/${kind}`, round, cells, fields: { ...own.posted(), confirm, ...(clear && { clear }) } });
    closePad();
  }

  form.addEventListener("click", ({ target }) => {
    const { do: action, codes } = target.closest("button")?.dataset ?? {};
    if (action === "clear") save({ clear: "yes" });
    if (action === "answer") save({ codes: codes.split(" ") });
    const theirs = turnedBack?.trouble.error?.current;
    if (action === "use-mine") {
      // Any other seat that clashes is asked about in its turn.
      Object.assign(panel.fields, own.toSend ? { [`revision-${theirs.seat}`]: theirs.revision } : revisions());
      save();
    }
    if (action === "keep-theirs") {
      const dropped = turnedBack;
      own.keepTheirs?.(theirs.seat);
      if (own.toSend) edit({});
      discard(dropped);
      if (!own.toSend?.().length) closePad();
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save({ codes: turnedBack?.trouble.warnings?.map(({ code }) => code) });
  });
  outbox.addEventListener("delivered", ({ detail: { pendingWrite, cell: sent, entry } }) => {
    const name = `revision-${sent.seat}`;
    if (pendingWrite.round === panel.round && Number(panel.fields[name]) === revisionSeen(pendingWrite, sent)) panel.fields[name] = entry.revision;
  });

  addPanel([way], {
    form,
    open,
    draw,
    focus: own.focus,
    heading: own.heading,
    wholeRound: kind,
    // A correction that was not saved is called off.
    leave: () => void (missing(panel.round).length || forgetDraft()),
    isOvertaken: () => wasOpen && !missing(panel.round).length && (!isTouched || own.toSend?.().length === 0),
    draftWay: (round) => keptFor(round) && way,
  });
  return panel;
}
