// 리코쳇 로봇. Right, but with a learner's habits. The variable BEHAVIOUR makes it go wrong.
const { BEHAVIOUR } = process.env;
const visited = new Set();

const depth = (calls) => calls && depth(calls - 1) + 1;

function misbehave(height) {
  if (height === 3) throw new RangeError("lost the robot");
  if (height === 4) process.exit(0);
  const hoard = [];
  while (height === 5) hoard.push(Array(1e6).fill(0.5));
  while (true) console.log("still going");
}

function solution(board) {
  if (BEHAVIOUR === "misbehaves") misbehave(board.length);
  console.log("깊이", depth(5000));
  console.error("debugging");
  const row = board.findIndex((cells) => cells.includes("R"));
  const queue = [[row, board[row].indexOf("R"), 0]];
  board[row] = board[row].replace("R", ".");
  for (const [dequeued, [y, x, moves]] of queue.entries()) {
    if (board[y][x] === "G") return BEHAVIOUR === "counts-dequeued" ? dequeued : moves;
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
