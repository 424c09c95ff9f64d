// A right solver, cut into steps so that a wrong one overrides just the step that it gets wrong.

export const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** Thrown in place of running out of time, so that no result depends on the clock. */
export class OutOfSteps extends Error {}

export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

function find(rows, letter) {
  const row = rows.findIndex((cells) => cells.includes(letter));
  return [row, rows[row].indexOf(letter)];
}

export class Search {
  seen = new Set();

  /** `style` holds the choices that make no difference to a right solver. */
  constructor(rows, style = {}) {
    this.rows = rows;
    this.style = style;
    this.height = rows.length;
    this.width = rows[0].length;
    this.stepsLeft = 10 * this.height * this.width;
    this.start = find(rows, "R");
    this.goal = find(rows, "G");
    this.directions = style.order ?? Object.keys(STEPS);
  }

  inside(row, col) {
    return row >= 0 && row < this.height && col >= 0 && col < this.width;
  }

  /** Languages differ in what they read outside the board. */
  cell(row, col) {
    const { language } = this.style;
    const cell = language === "python" ? this.rows.at(row).at(col) : this.rows[row][col];
    const isTerminator = language === "cpp" && col === this.rows[0].length;
    if (cell === undefined && language !== "javascript" && !isTerminator) throw new RangeError();
    return cell;
  }

  canEnter(row, col) {
    return this.inside(row, col) && this.cell(row, col) !== "D";
  }

  slide([row, col], [down, right]) {
    // A loop that overshoots and then steps back also tests the cell that it starts on.
    if (this.style.stepsBack && !this.inside(row, col)) return [row - down, col - right];
    while (this.canEnter(row + down, col + right)) {
      row += down;
      col += right;
    }
    return [row, col];
  }

  *stops(from) {
    for (const direction of this.directions) yield this.slide(from, STEPS[direction]);
  }

  key([row, col]) {
    // A grid of marks fails outside its bounds just as the board does.
    if (this.style.seenIsGrid) this.cell(row, col);
    const wraps = this.style.seenIsGrid && this.style.language === "python";
    if (wraps)
      return ((row + this.height) % this.height) * 1000 + ((col + this.width) % this.width);
    return row * 1000 + col;
  }

  isGoal(cell) {
    return this.style.testsLetter ? this.cell(...cell) === "G" : same(cell, this.goal);
  }

  /** Marks a cell, and says whether it is new. */
  visit(cell) {
    return !this.seen.has(this.key(cell)) && Boolean(this.seen.add(this.key(cell)));
  }

  spendStep() {
    if (this.stepsLeft-- <= 0) throw new OutOfSteps();
  }

  take(queue) {
    return queue.shift();
  }

  cost() {
    return 1;
  }

  answer(moves) {
    return moves;
  }

  noAnswer() {
    return -1;
  }

  run() {
    const { marksLate, skipsStart, testsEarly } = this.style;
    const queue = [{ cell: this.start, moves: 0 }];
    if (!marksLate && !skipsStart) this.visit(this.start);
    while (queue.length > 0) {
      this.spendStep();
      const { cell, moves } = this.take(queue);
      if (!testsEarly && this.isGoal(cell)) return this.answer(moves);
      if (marksLate && !this.visit(cell)) continue;
      for (const stop of this.stops(cell)) {
        const next = { cell: stop, moves: moves + this.cost(cell, stop) };
        if (testsEarly && this.isGoal(stop)) return this.answer(next.moves);
        if (marksLate ? !this.seen.has(this.key(stop)) : this.visit(stop)) queue.push(next);
      }
    }
    return this.noAnswer();
  }
}

/** What a checker would record: the answer as text, "error" or "limit". */
export function outcomeOf(solver, rows) {
  try {
    return String(solver([...rows]));
  } catch (error) {
    return error instanceof OutOfSteps ? "limit" : "error";
  }
}
