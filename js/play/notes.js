// What Undo cannot take back: what searches have found, and what each round has given away.

/** @import { Answer } from "./answer.js" */
import { DIRECTIONS, ROBOTS } from "../drawing/grid.js";
import { movesOf } from "./answer.js";

/**
 * How many hints a player has had, and whether they have seen the fewest moves, or a solution.
 * @typedef {{ hints: number, fewest: boolean, solution: boolean }} Given
 */

/** @typedef {{ answers: [string, Answer][], given: [string, Given][] }} SavedNotes Oldest first. */

/** @type {Given} */
export const NOTHING_GIVEN = { hints: 0, fewest: false, solution: false };

const MOST_NOTES = 200;
const MOST_SAVED_ANSWERS = 8;
const MOST_SAVED_MOVES = 500;

/** @type {<Value>(map: Map<string, Value>, key: string, value: Value) => void} */
function setNewest(map, key, value) {
  map.delete(key);
  map.set(key, value);
  if (map.size > MOST_NOTES) map.delete([...map.keys()][0]);
}

/** @type {(cell: any) => boolean} */
const isCell = (cell) => Number.isInteger(cell?.row) && Number.isInteger(cell.col);

/** @type {(moves: any) => boolean} */
const isRoute = (moves) =>
  Array.isArray(moves) &&
  moves.every(
    (move) =>
      ROBOTS.includes(move?.robot) &&
      DIRECTIONS.includes(move.direction) &&
      [move.from, move.to].concat(move.via ?? []).every(isCell),
  );

/** @type {(answer: any) => boolean} */
function isAnswer(answer) {
  const { kind, moves, reason, atLeast, best = [] } = Object(answer);
  if (kind === "solved" || kind === "unsolvable") return kind === "unsolvable" || isRoute(moves);
  const isOpen = kind === "searching" || (kind === "stopped" && reason === "cancelled");
  return isOpen && Number.isInteger(atLeast) && isRoute(best);
}

/**
 * A search that failed may work on another visit. One that was cancelled stays so.
 * @type {(answer: Answer) => Answer}
 */
function toSave(answer) {
  if (answer.kind === "solved" || answer.kind === "unsolvable") return answer;
  if (answer.kind === "stopped" && answer.reason === "cancelled") return answer;
  return { kind: "searching", atLeast: answer.atLeast, best: answer.best };
}

/** @type {(list: unknown) => [string, any][]} */
const entriesOf = (list) =>
  Array.isArray(list) ? list.filter((entry) => typeof entry?.[0] === "string" && entry[1]) : [];

export function createNotes() {
  /** @type {Map<string, { answer: Answer, isCostly: boolean }>} */
  const answers = new Map();
  /** @type {Map<string, Given>} */
  const given = new Map();

  /** @param {string} round */
  const givenIn = (round) => given.get(round) ?? NOTHING_GIVEN;

  /** @type {(round: string, more: Partial<Given>) => void} */
  function give(round, more) {
    const { hints, fewest, solution } = givenIn(round);
    setNewest(given, round, {
      hints: Math.max(hints, Number(more.hints) || 0),
      fewest: fewest || solution || more.fewest === true || more.solution === true,
      solution: solution || more.solution === true,
    });
  }

  return {
    givenIn,
    give,

    /**
     * Asking keeps a note fresh, so a long game does not push out its own board's answer.
     * @param {string} position
     */
    answerAt(position) {
      const note = answers.get(position);
      if (note) setNewest(answers, position, note);
      return note?.answer;
    },

    /** @type {(position: string, answer: Answer) => void} */
    record(position, answer) {
      const isSlow = answer.kind === "searching" && answer.slow === true;
      const isCostly = isSlow || answers.get(position)?.isCostly === true;
      setNewest(answers, position, { answer, isCostly });
    },

    /**
     * Quick answers are left out, since they are found again as quickly.
     * @returns {SavedNotes}
     */
    save: () => ({
      answers: [...answers]
        .filter(([, { answer, isCostly }]) => isCostly && movesOf(answer).length < MOST_SAVED_MOVES)
        .slice(-MOST_SAVED_ANSWERS)
        .map(([position, { answer }]) => [position, toSave(answer)]),
      given: [...given],
    }),

    /**
     * Adds saved notes to those in hand, and passes over any that are damaged.
     * @param {unknown} saved
     */
    restore(saved) {
      for (const [round, more] of entriesOf(Object(saved).given)) give(round, more);
      for (const [position, answer] of entriesOf(Object(saved).answers)) {
        if (answers.has(position) || !isAnswer(answer)) continue;
        setNewest(answers, position, { answer, isCostly: true });
      }
    },
  };
}
