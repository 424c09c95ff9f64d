// 리코쳇 로봇. Right, but with a learner's habits. The variable BEHAVIOUR makes it go wrong.
const { BEHAVIOUR } = process.env;
const visited = new Set();

const depth = (calls) => calls && depth(calls - 1) + 1;

function misbehave(how) {
  if (how === "throws") throw new RangeError("lost the robot");
  if (how === "exits") process.exit(0);
  const hoard = [];
  while (how === "hoards") hoard.push(Array(1e6).fill(0.5));
  while (how === "loops") console.log("still going");
}

function solution(board) {
  if (board.length === 3 && board[0].length === 4) misbehave(BEHAVIOUR);
  if (BEHAVIOUR === "wrong" && board[0] === "..R") {
    if (board[1] === ".G.") misbehave("exits");
    if (board[2] === ".G.") misbehave("hoards");
  }
  console.log("깊이", depth(5000));
  console.error("debugging");
  const row = board.findIndex((cells) => cells.includes("R"));
  const queue = [[row, board[row].indexOf("R"), 0]];
  board[row] = board[row].replace("R", ".");
  for (const [dequeued, [y, x, moves]] of queue.entries()) {
    if (board[y][x] === "G") return BEHAVIOUR === "wrong" ? dequeued : moves;
    for (let way = 0; way < 4; way++) {
      const [dy, dx] = [[0, 1, 0, -1][way], [1, 0, -1, 0][way]];
      let [ny, nx] = [y, x];
      while ((board[ny + dy]?.[nx + dx] ?? "D") !== "D") [ny, nx] = [ny + dy, nx + dx];
      if (!visited.has(`${ny},${nx}`)) queue.push([ny, nx, moves + 1]);
      visited.add(`${ny},${nx}`);
    }
  }
  return -1;
}

if (!BEHAVIOUR) console.log(solution(["R.G", "...", "..."]));
visited.clear();
