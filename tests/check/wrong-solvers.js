// Each known mistake, as a right search with one step changed.

import { Search, STEPS, same } from "./search.js";

export class StopsOnGoal extends Search {
  canEnter(row, col) {
    return super.canEnter(row, col) && !same([row - this.step[0], col - this.step[1]], this.goal);
  }
  slide(from, step) {
    this.step = step;
    return super.slide(from, step);
  }
}

export class Walks extends Search {
  slide([row, col], [down, right]) {
    return this.canEnter(row + down, col + right) ? [row + down, col + right] : [row, col];
  }
}

export class CountsCells extends Search {
  cost(from, to) {
    return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
  }
  take(queue) {
    if (this.style.cheapestFirst) queue.sort((a, b) => a.moves - b.moves);
    return queue.shift();
  }
}

export class CountsDequeued extends Search {
  dequeued = this.style.from;
  take(queue) {
    this.dequeued++;
    return queue.shift();
  }
  answer() {
    return this.dequeued;
  }
}

export class CountsFromElsewhere extends Search {
  answer(moves) {
    return moves + this.style.from;
  }
}

export class NeverReturns extends Search {
  *stops(cell) {
    for (const direction of this.directions) {
      cell = this.slide(cell, STEPS[direction]);
      yield cell;
    }
  }
}

export class VisitedBlocks extends Search {
  canEnter(row, col) {
    return super.canEnter(row, col) && !this.seen.has(this.key([row, col]));
  }
}

export class LetterBlocks extends Search {
  canEnter(row, col) {
    return super.canEnter(row, col) && !this.style.letters.includes(this.cell(row, col));
  }
}

export class MarksPassed extends Search {
  canEnter(row, col) {
    if (!super.canEnter(row, col)) return false;
    if (this.style.marksBlock && this.seen.has(this.key([row, col]))) return false;
    if (this.passed) this.visit(this.passed);
    this.passed = [row, col];
    return true;
  }
  slide(from, step) {
    this.passed = null;
    return super.slide(from, step);
  }
}

export class SwapsSizes extends Search {
  inside(row, col) {
    const [height, width] = this.style.sizes.map((size) => this[size]);
    return row >= 0 && row < height && col >= 0 && col < width;
  }
}

export class SwapsSeenSizes extends Search {
  key([row, col]) {
    if (row >= this.width) throw new RangeError();
    if (col >= this.height && this.style.language !== "javascript") throw new RangeError();
    return super.key([row, col]);
  }
}

export class SwapsCoordinates extends Search {
  run() {
    for (const place of this.style.places) this[place].reverse();
    return super.run();
  }
}

/** A margin of 1 loses the outer line, and a margin of -1 allows a line outside the board. */
export class MovesEdges extends Search {
  inside(row, col) {
    const { top = 0, left = 0, bottom = 0, right = 0 } = this.style.margins;
    return row >= top && row < this.height - bottom && col >= left && col < this.width - right;
  }
}

export class LacksDirection extends Search {
  directions = this.directions.filter((direction) => direction !== this.style.missing);
}

export class JoinsDigits extends Search {
  key([row, col]) {
    return `${row}${col}`;
  }
}

export class TakesNewest extends Search {
  take(queue) {
    return queue.pop();
  }
}

/** Recursion that never unmarks a cell. It ends at its first find, or keeps its best. */
export class Recurses extends Search {
  best = Infinity;
  descend(cell, moves) {
    this.spendStep();
    if (moves > this.style.stackDepth) throw new RangeError();
    if (moves >= this.best || (this.best < Infinity && !this.style.keepsBest)) return;
    if (same(cell, this.goal)) this.best = moves;
    else if (this.visit(cell)) this.branch(cell, moves);
  }
  branch(cell, moves) {
    for (const stop of [...this.stops(cell)]) this.descend(stop, moves + 1);
  }
  run() {
    this.descend(this.start, 0);
    return this.best < Infinity ? this.best : -1;
  }
}

export class TriesEveryPath extends Recurses {
  stepsLeft = this.style.steps;
  branch(cell, moves) {
    super.branch(cell, moves);
    this.seen.delete(this.key(cell));
  }
}

export class NeverMarks extends Search {
  stepsLeft = 5000;
  visit(cell) {
    return !(this.style.marksStart && same(cell, this.start));
  }
}

export class CapsDepth extends Search {
  answer(moves) {
    return moves > this.style.cap ? -1 : moves;
  }
}

export class LacksMinusOne extends Search {
  noAnswer() {
    return this.style.instead;
  }
}
