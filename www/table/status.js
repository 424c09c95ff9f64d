// What to do or what was found, in large type, with a sentence under it.

/** @import { Answer } from "../engine/search.js" */
/** @import { Sitting, Table } from "./state.js" */
/** @import { Words } from "./words.js" */
import { sameCell } from "../board/grid.js";
import { el } from "../controls/dom.js";
import { movesOf } from "../engine/search.js";
import { colorOf } from "./round.js";
import { LAST_HINT, scoreOf, stageOf } from "./state.js";
import { live } from "./words.js";

/** @typedef {[headline: string, detail: string]} Lines */

/** @type {(table: Table) => boolean} */
export const hasDeflectors = ({ tiles, sitting }) =>
  tiles.some((tile) => tile.hasDeflectors && sitting.tiles.includes(tile.id));

/** @type {(w: Words, table: Table) => string} */
function aim(w, table) {
  const { target, deflectors } = table.sitting;
  if (!target) return "";
  const printed = table.layout?.targets.find(
    (other) => sameCell(other, target) && other.color === target.color,
  );
  const sentence = w.aim(printed ?? target);
  return hasDeflectors(table) ? `${sentence} ${w.deflectorsNote(deflectors)}` : sentence;
}

/** @type {(answer: Answer) => number} */
const atLeastOf = (answer) =>
  (answer.kind === "searching" ? answer.progress?.atLeast : Object(answer).atLeast) ?? 0;

/** @type {(w: Words, table: Table) => Lines} */
function answerLines(w, table) {
  const { answer, withoutTurning } = table;
  const { length } = movesOf(answer);
  if (answer.kind === "solved" || answer.kind === "unsolvable") {
    const isLonger =
      withoutTurning !== null && (answer.kind !== "solved" || withoutTurning < length);
    const detail = isLonger ? w.turningCosts(withoutTurning) : aim(w, table);
    return [answer.kind === "solved" ? w.moves(length) : w.noSolution, detail];
  }
  const atLeast = atLeastOf(answer);
  if (length > 0) return [w.moves(length), w.perhapsNotFewest(atLeast)];
  if (answer.kind === "stopped") return [w.stopped[answer.reason], w.provenSoFar(atLeast)];
  return [w.searching, atLeast > 1 ? w.provenSoFar(atLeast) : aim(w, table)];
}

/** @type {(w: Words, table: Table) => string} */
function hint(w, { outlook, hintLevel, layout }) {
  const [move] = movesOf(outlook);
  if (outlook.kind === "unsolvable") return w.notFromHere;
  if (!move || !layout) return outlook.kind === "stopped" ? w.stopped[outlook.reason] : w.searching;
  const color = colorOf(layout.grid, move.robot);
  return hintLevel < LAST_HINT ? w.hintRobot(color) : w.hintMove(color, move.direction);
}

/** @type {(w: Words, table: Table) => Lines} */
function playLines(w, table) {
  const { sitting, answer, layout } = table;
  const { length } = sitting.played;
  const fewest = answer.kind === "solved" ? answer.moves.length : null;
  if (layout?.solved) {
    if (fewest === null) return [w.won(length), w.provenSoFar(atLeastOf(answer))];
    return [w.won(length), fewest === length ? w.perfect : w.fewestIs(fewest)];
  }
  const { solo, revealed } = sitting;
  const hidden = solo ? w.roundOf(solo.results.length + 1, solo.deck.length) : w.answerHidden;
  /** @type {Lines} */
  let lines = revealed === "nothing" ? [hidden, aim(w, table)] : answerLines(w, table);
  if (length > 0) {
    const isKnown = revealed !== "nothing" && fewest !== null;
    lines = [w.playedMoves(length), isKnown ? w.fewestIs(fewest) : aim(w, table)];
  }
  return table.hintLevel > 0 ? [lines[0], hint(w, table)] : lines;
}

/** @type {(w: Words, sitting: Sitting) => string} */
const nudgeHelp = (w, { chosen, robots }) => (chosen && robots[chosen] ? w.nudgeHelp(chosen) : "");

/** @type {(w: Words, table: Table) => Lines} */
function linesOf(w, table) {
  const { sitting, layout } = table;
  switch (stageOf(table)) {
    case "tiles":
      return [w.corners[sitting.tiles.length], w.tileHelp];
    case "robots": {
      const [next] = sitting.toPlace;
      const mending = next === sitting.chosen ? "" : nudgeHelp(w, sitting);
      return [w.whereIs(next), mending || w.placeHelp];
    }
    case "target": {
      const { used, robots } = sitting;
      const silverHelp = robots.silver ? "" : w.silverHelp;
      const rest =
        used.length > 0 ? w.targetsUsed(used.length, layout?.targets.length ?? 0) : silverHelp;
      return [w.tapTarget, `${nudgeHelp(w, sitting)} ${rest}`];
    }
    case "score": {
      const results = sitting.solo?.results ?? [];
      return [w.solvedOf(scoreOf(results), results.length), w.finalScore(scoreOf(results))];
    }
    case "moves":
      return answerLines(w, table);
    case "play":
      return playLines(w, table);
  }
}

/** @param {Table} table */
function toneOf(table) {
  if (table.complaint) return "complaint";
  if (stageOf(table) !== "play") return undefined;
  if (table.layout?.solved) return "won";
  return table.hintLevel > 0 ? "hint" : undefined;
}

export const status = () =>
  el(
    "div",
    { class: "table-status", role: "status", "data-tone": live((_, t) => toneOf(t)) },
    el(
      "h2",
      {},
      live((w, t) => linesOf(w, t)[0]),
    ),
    el(
      "p",
      {},
      live((w, t) => t.complaint?.(w) ?? linesOf(w, t)[1]),
    ),
  );
