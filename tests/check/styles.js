// Right solutions as different people might write them. The tests break them by editing their
// text.

export function withGrid(board) {
  const height = board.length;
  const width = board[0].length;
  const dy = [0, 0, 1, -1];
  const dx = [1, -1, 0, 0];
  const visited = Array.from({ length: height }, () => Array(width).fill(false));
  const queue = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (board[y][x] === "R") {
        queue.push([y, x, 0]);
        visited[y][x] = true;
      }
    }
  }
  while (queue.length > 0) {
    const [y, x, count] = queue.shift();
    if (board[y][x] === "G") return count;
    for (let i = 0; i < 4; i++) {
      let [ny, nx] = [y, x];
      while (ny >= 0 && ny < height && nx >= 0 && nx < width && board[ny][nx] !== "D") {
        ny += dy[i];
        nx += dx[i];
      }
      ny -= dy[i];
      nx -= dx[i];
      if (visited[ny][nx]) continue;
      visited[ny][nx] = true;
      queue.push([ny, nx, count + 1]);
    }
  }
  return -1;
}

export function byLevels(board) {
  const locate = (letter) => {
    const y = board.findIndex((line) => line.includes(letter));
    return [y, board[y].indexOf(letter)];
  };
  const isFree = (y, x) => {
    if (y < 0 || x < 0) return false;
    if (y > board.length - 1 || x > board[0].length - 1) return false;
    return board[y][x] !== "D";
  };
  const steps = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
  const [goalY, goalX] = locate("G");
  const seen = new Set();
  let level = [locate("R")];
  for (let count = 1; level.length > 0; count++) {
    const next = [];
    for (const from of level) {
      for (const [dy, dx] of Object.values(steps)) {
        let [y, x] = from;
        while (isFree(y + dy, x + dx)) {
          y += dy;
          x += dx;
        }
        if (y === goalY && x === goalX) return count;
        if (!seen.has(`${y},${x}`)) next.push([y, x]);
        seen.add(`${y},${x}`);
      }
    }
    level = next;
  }
  return -1;
}

export function withCosts(board) {
  const height = board.length;
  const width = board[0].length;
  const cells = board.join("");
  const placeOf = (index) => [Math.floor(index / width), index % width];
  const costs = Array(height * width).fill(1e6);
  const queue = [cells.indexOf("R")];
  costs[queue[0]] = 0;
  while (queue.length > 0) {
    const from = queue.shift();
    for (const way of "LURD") {
      let [y, x] = placeOf(from);
      while (true) {
        const ny = y + (way === "D") - (way === "U");
        const nx = x + (way === "R") - (way === "L");
        if (ny < 0 || ny >= height || nx < 0 || nx >= width) break;
        if (cells[ny * width + nx] === "D") break;
        [y, x] = [ny, nx];
      }
      const cost = costs[from] + 1;
      if (cost < costs[y * width + x]) {
        costs[y * width + x] = cost;
        queue.push(y * width + x);
      }
    }
  }
  const best = costs[cells.indexOf("G")];
  return best === 1e6 ? -1 : best;
}

export function withDistances(board) {
  const [height, width] = [board.length, board[0].length];
  const distance = board.map(() => Array(width).fill(0));
  const done = board.map(() => Array(width).fill(false));
  const isOpen = (y, x) => y >= 0 && x >= 0 && y < height && x < width && board[y][x] !== "D";
  const top = board.findIndex((line) => line.includes("R"));
  const queue = [{ y: top, x: board[top].indexOf("R") }];
  done[queue[0].y][queue[0].x] = true;
  for (let head = 0; head < queue.length; head++) {
    const { y, x } = queue[head];
    if (board[y][x] === "G") return distance[y][x];
    for (let i = 0; i < 4; i++) {
      const [dy, dx] = [[-1, 1, 0, 0][i], [0, 0, -1, 1][i]];
      let [ny, nx] = [y, x];
      while (isOpen(ny + dy, nx + dx)) {
        [ny, nx] = [ny + dy, nx + dx];
      }
      if (!done[ny][nx]) {
        done[ny][nx] = true;
        distance[ny][nx] = distance[y][x] + 1;
        queue.push({ y: ny, x: nx });
      }
    }
  }
  return -1;
}

export function bySizes(board) {
  const height = board.length;
  const width = board[0].length;
  const start = board.join("").indexOf("R");
  const queue = [[Math.floor(start / width), start % width]];
  const key = (y, x) => y * width + x;
  const seen = new Set([key(...queue[0])]);
  let count = 0;
  while (queue.length > 0) {
    const size = queue.length;
    for (let taken = 0; taken < size; taken++) {
      const [y, x] = queue.shift();
      if (board[y][x] === "G") return count;
      for (const turn of [1, 2, 3, 0]) {
        const [dy, dx] = [(turn - 1) % 2, (2 - turn) % 2];
        let [ny, nx] = [y, x];
        while (true) {
          if (ny + dy < 0 || ny + dy >= height || nx + dx < 0 || nx + dx >= width) break;
          if (board[ny + dy][nx + dx] === "D") break;
          ny += dy;
          nx += dx;
        }
        if (!seen.has(key(ny, nx))) queue.push([ny, nx]);
        seen.add(key(ny, nx));
      }
    }
    count++;
  }
  return -1;
}

/** Right, given time. */
export function byRecursion(board) {
  const onRoute = board.map(() => []);
  let best = -1;
  const go = (y, x, count) => {
    if (onRoute[y][x] || (best >= 0 && count >= best)) return;
    if (board[y][x] === "G") best = count;
    onRoute[y][x] = true;
    for (const turn of [1, 2, 3, 0]) {
      const [dy, dx] = [(turn - 1) % 2, (2 - turn) % 2];
      let far = 0;
      while (/[.RG]/.test(board[y + dy * (far + 1)]?.[x + dx * (far + 1)])) {
        far++;
      }
      go(y + dy * far, x + dx * far, count + 1);
    }
    onRoute[y][x] = false;
  };
  const y = board.findIndex((line) => line.includes("R"));
  go(y, board[y].indexOf("R"), 0);
  return best;
}
