# 리코쳇 로봇. Right, but with a learner's habits. The variable BEHAVIOUR makes it go wrong.
import os
import sys
from collections import deque

BEHAVIOUR = os.environ.get("BEHAVIOUR")
sys.setrecursionlimit(10**6)
visited = set()


def depth(calls):
    return calls and depth(calls - 1) + 1


def misbehave(how):
    if how == "throws":
        raise IndexError("lost the robot")
    if how == "exits":
        os._exit(0)
    hoard = []
    while how == "hoards":
        hoard.append(bytes(1 << 28))
    while how == "loops": print("still going")


def solution(board):
    if len(board) == 3 and len(board[0]) == 4:
        misbehave(BEHAVIOUR)
    if BEHAVIOUR == "wrong" and board[0] == "..R" and ".G." in board:
        misbehave("exits" if board[1] == ".G." else "hoards")
    print("깊이", depth(5000), end="")
    print("debugging", file=sys.stderr)
    for y, row in enumerate(board):
        board[y] = row + "D"
        if "R" in row:
            queue = deque([(y, row.index("R"), 0)])
    board.append("D" * len(board[0]))
    dequeued = 0
    while queue:
        y, x, moves = queue.popleft()
        if board[y][x] == "G":
            return dequeued if BEHAVIOUR == "wrong" else moves
        dequeued += 1
        for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
            ny, nx = y, x
            while board[ny + dy][nx + dx] != "D":
                ny, nx = ny + dy, nx + dx
            if (ny, nx) not in visited:
                visited.add((ny, nx))
                queue.append((ny, nx, moves + 1))
    return -1


if __name__ == "__main__":
    print(solution(input().split()))
