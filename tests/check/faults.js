// Mistakes, each as the edits that put it into solutions of different styles. A mistake's key is
// the name that the checker has for it, or else begins with "_".

const after = (text, more) => [text, `$& ${more}`];
const before = (text, more) => [text, `${more}\n$&`];

const GRID_STEP = "nx += dx[i];";
const LEVEL_STEP = "x += dx;";
const COST_STEP = "[y, x] = [ny, nx];";
const SIZE_STEP = "nx += dx;";
const SIZE_BLOCK = 'board[ny + dy][nx + dx] === "D"';
const COST_BLOCK = 'cells[ny * width + nx] === "D"';
const GRID_ROWS = "Array.from({ length: height }, () => Array(width).fill(false))";
const GRID_LOOP = "for (let i = 0; i < 4; i++) {";
const DISTANCE_START = '{ y: top, x: board[top].indexOf("R") }';

export const FAULTS = {
  topRightStart: {
    withGrid: [['board[y][x] === "R"', "y === 0 && x === width - 1"]],
    byLevels: [['locate("R")', "[0, board[0].length - 1]"]],
    withCosts: [['cells.indexOf("R")', "width - 1"]],
    withDistances: [[DISTANCE_START, "{ y: 0, x: width - 1 }"]],
    bySizes: [['board.join("").indexOf("R")', "width - 1"]],
  },
  topLeftStart: {
    byLevels: [['locate("R")', "[0, 0]"]],
    withDistances: [[DISTANCE_START, "{ y: 0, x: 0 }"]],
  },
  swappedCoordinates: {
    byLevels: [["[goalY, goalX]", "[goalX, goalY]"]],
    withDistances: [[DISTANCE_START, '{ x: top, y: board[top].indexOf("R") }']],
  },
  walks: {
    byLevels: [["while (isFree", "if (isFree"]],
    withCosts: [after(COST_STEP, "break;")],
    withDistances: [["while (isOpen", "if (isOpen"]],
  },
  countsCells: {
    withGrid: [["count + 1", "count + Math.abs(ny - y + nx - x)"]],
    withDistances: [["distance[y][x] + 1", "distance[y][x] + Math.abs(ny - y + nx - x)"]],
  },
  stopsOnGoal: {
    withGrid: [["ny += dy", 'if (board[ny][nx] === "G") return count + 1; $&']],
    byLevels: [after(LEVEL_STEP, 'if (board[y][x] === "G") break;')],
    withCosts: [after(COST_STEP, 'if (board[y][x] === "G") break;')],
    bySizes: [after(SIZE_STEP, 'if (board[ny][nx] === "G") break;')],
  },
  queuesPassed: {
    withDistances: [
      ["[ny + dy, nx + dx];\n      }", "[ny + dy, nx + dx];"],
      ["x: nx });", "x: nx }); }"],
    ],
    bySizes: [
      after(SIZE_STEP, "if (!seen.has(key(ny, nx))) queue.push([ny, nx]); seen.add(key(ny, nx));"),
    ],
  },
  onlyDots: {
    byLevels: [['board[y][x] !== "D"', '".G".includes(board[y][x])']],
    withCosts: [[COST_BLOCK, '"DR".includes(cells[ny * width + nx])']],
    withDistances: [['board[y][x] !== "D"', '(board[y][x] === "." || board[y][x] === "G")']],
  },
  visitedBlocks: {
    withCosts: [after(COST_BLOCK, "|| costs[ny * width + nx] < 1e6")],
    bySizes: [after(SIZE_BLOCK, "|| seen.has(key(ny + dy, nx + dx))")],
  },
  offByOne: {
    withGrid: [["[y, x, 0]", "[y, x, 1]"]],
    byLevels: [["count = 1", "count = 0"]],
    bySizes: [["let count = 0", "let count = 1"]],
  },
  countStuck: {
    withCosts: [["costs[from] + 1", "costs[from]"]],
    byLevels: [["next.push", "level.push"]],
  },
  countsDirections: {
    withGrid: [
      ["const [y, x, count]", "let [y, x, count]"],
      after(GRID_LOOP, "\ncount++;"),
      ["nx, count + 1", "nx, count"],
    ],
    withDistances: [["distance[y][x] + 1", "++distance[y][x]"]],
  },
  sharedCounter: {
    withGrid: [after("queue = [];", "let n = 0;"), ["return count;", "return n; n++;"]],
    byLevels: [
      after("new Set();", "let n = 0;"),
      before("for (const [dy", "n++;"),
      ["return count", "return n"],
    ],
    withDistances: [["return distance[y][x]", "return head"]],
  },
  growingLevel: {
    bySizes: [["taken < size", "taken < queue.length"]],
    byLevels: [
      ["const next = [];", "const next = level; seen.add(String(level[0]));"],
      [
        "for (const from of level) {",
        "for (let i = 0; i < level.length; i++) {\nconst from = level.shift();",
      ],
    ],
  },
  overwritten: {
    withDistances: [["done[ny][nx] = true;", ""], before(GRID_LOOP, "done[y][x] = true;")],
    withCosts: [
      after("costs[queue[0]] = 0;", "const closed = new Set();"),
      after("queue.shift();", "closed.add(from);"),
      ["cost < costs[y * width + x]", "!closed.has(y * width + x)"],
    ],
  },
  depthFirst: {
    withGrid: [["shift", "pop"]],
    withCosts: [
      ["shift", "pop"],
      ["cost < costs[y * width + x]", "costs[y * width + x] === 1e6"],
    ],
    byRecursion: [["onRoute[y][x] = false;", ""]],
  },
  neverReturns: {
    withGrid: [["let [ny, nx] = [y, x];", ""], before(GRID_LOOP, "let [ny, nx] = [y, x];")],
    byLevels: [["let [y, x] = from;", ""], before("for (const [dy", "let [y, x] = from;")],
    bySizes: [["let [ny, nx] = [y, x];", ""], before("for (const turn", "let [ny, nx] = [y, x];")],
  },
  marksPassed: {
    withGrid: [
      after(
        GRID_STEP,
        "if (/^[.RG]$/.test(board[ny]?.[nx])) visited[ny - dy[i]][nx - dx[i]] = true;",
      ),
    ],
    bySizes: [["ny += dy;", "seen.add(key(ny, nx)); $&"]],
  },
  sharedRows: {
    withGrid: [
      [GRID_ROWS, "Array(height).fill(Array(width).fill(false))"],
      before("if (visited[ny][nx])", 'if (board[ny][nx] === "G") return count + 1;'),
    ],
    byLevels: [["y},$", "0},$"]],
  },
  noVerticalMoves: {
    withDistances: [["board.map(() => Array(width).fill(false))", "Array(height).fill([])"]],
    withCosts: [['"LURD"', '"LR"']],
  },
  wrongKeySize: {
    bySizes: [["y * width + x", "y * height + x"]],
    byLevels: [
      ["y},$", "x * board[0].length + y}$"],
      ["{x}", '{""}'],
    ],
  },
  joinedDigits: {
    byLevels: [["},$", "}$"]],
    bySizes: [["y * width + x", 'y + "" + x']],
  },
  noMinusOne: {
    withGrid: [["return -1", "return 0"]],
    byLevels: [["return -1;", ""]],
    withCosts: [["best === 1e6 ? -1 : best", "best"]],
    withDistances: [["return -1", "return Infinity"]],
  },
  up: { withGrid: [["i < 4", "i < 3"]], withDistances: [["let i = 0", "let i = 1"]] },
  down: { withCosts: [['"LURD"', '"LUR"']] },
  left: { byLevels: [["west: [0, -1]", "west: [0, 1]"]] },
  right: { withDistances: [["i < 4", "i < 3"]], bySizes: [["[1, 2, 3, 0]", "[2, 3, 0]"]] },
  swappedSizes: {
    withGrid: [
      ["length: height", "length: width"],
      ["Array(width)", "Array(height)"],
    ],
    byLevels: [["x > board[0].length", "x > board.length"]],
    withDistances: [["y < height && x < width", "y < width && x < height"]],
  },
  edge: {
    withGrid: [["ny < height", "ny <= height"]],
    byLevels: [["x < 0", "x < 1"]],
    withCosts: [["nx >= width", "nx >= width - 1"]],
    withDistances: [["y >= 0 && x >= 0", "y > 0 && x > 0"]],
    bySizes: [["nx + dx >= width", "nx + dx > width"]],
    byRecursion: [
      before("go(y + dy * far", "if (board[y + dy * (far + 1)]?.[x + dx * (far + 1)])"),
    ],
  },
  neverMarks: {
    withGrid: [["if (visited[ny][nx]) continue;", ""]],
    byLevels: [["seen.add", "String"]],
    withDistances: [
      ["if (!done[ny][nx]) {", "if (ny !== y || nx !== x) {"],
      ["distance[ny][nx] = ", "distance[ny][nx] ||= "],
    ],
  },
  onlyTurns: {
    withGrid: [
      ["[y, x, count] =", "[y, x, count, axis] ="],
      [
        "if (visited[ny][nx]) continue;",
        "if (i >> 1 === axis || (ny === y && nx === x)) continue;",
      ],
      ["count + 1]", "count + 1, i >> 1]"],
    ],
  },
  _depthCap: {
    byLevels: [["level.length > 0", "$& && count <= 12"]],
    withCosts: [["1e6", "100"]],
  },
  _smallTable: {
    withDistances: [["const distance = board.map", "const distance = board.slice(0, 50).map"]],
  },
  _ignoresBlocks: { bySizes: [[SIZE_BLOCK, "false"]], byLevels: [['board[y][x] !== "D"', "true"]] },
  _goalBlocks: { withDistances: [['board[y][x] !== "D"', 'board[y][x] === "."']] },
  _takesOneTurn: { withGrid: [after("count + 1]);", "break;")] },
  _marksAllButGoal: {
    byRecursion: [["onRoute[y][x] = false;", 'onRoute[y][x] = board[y][x] !== "G";']],
  },
  _keepsItsCount: { withGrid: [["return count;", "break;"]] },
  _queuesEachRoute: { withCosts: [["cost < costs", "cost <= costs"]] },
  _doubleCount: { withGrid: [["count + 1", "count + 2"]], bySizes: [["count++", "count += 2"]] },
  _diagonal: { byLevels: [after("north: [-1, 0],", "across: [1, 1],")] },
  _breaksEarly: { withGrid: [["continue", "break"]] },
  _answersInText: { byLevels: [["return count", "return String(count)"]] },
  _missingMethod: { bySizes: [["board.length", "board.size()"]] },
  _endlessSlide: { withDistances: [["[ny, nx] = [ny + dy, nx + dx];", ""]] },
  _marksLate: {
    withGrid: [["visited[ny][nx] = true;", ""], after("queue.shift();", "visited[y][x] = true;")],
  },
  _everyRoute: { byRecursion: [] },
};
