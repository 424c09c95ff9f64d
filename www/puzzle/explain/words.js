/** @import { Cell, Rules } from "ricochet-robot" */
import { cell, count, en as english } from "../../words/en.js";
import { ko as korean, number } from "../../words/ko.js";

export const en = {
  breadthFirst: "Breadth-first search",
  verdict: {
    solvable: "A number is the fewest moves to rest on its cell.",
    "passes-over": "R crosses the goal but cannot stop on it.",
    "never-reaches": "R never gets to the goal, not even in passing.",
  },
  /** @type {(rules: (keyof Rules)[]) => string} */
  ignoredRules: (rules) =>
    `This search ignores ${rules.map((rule) => `“${english.ruleNames[rule]}”`).join(" and ")}.`,
  helpersStandStill: "The helpers stand still here.",
  notAlone: "R can’t do it alone",
  /** @type {(n: number) => string} */
  movesAlone: (n) => `${count(n, "move")} for R alone`,
  searchStarts: "The queue starts with R’s own cell, at distance 0.",
  /** @type {(from: Cell, distance: number, added: number, findsGoal: boolean) => string} */
  searchStep: (from, distance, added, findsGoal) =>
    `Take ${cell(from)} (distance ${distance}) from the queue. ${
      added === 0
        ? "It leads nowhere new."
        : `Sliding from it adds ${count(added, "new cell")} at distance ${distance + 1}${findsGoal ? ", and finds the goal" : ""}.`
    }`,
  /** @type {(cells: number) => string} */
  searchEnds: (cells) => `The queue is empty: R can rest on ${count(cells, "cell")}.`,
  /** @type {(length: number) => string} */
  queue: (length) => `Queue (${length})`,
  /** @type {(n: number) => string} */
  more: (n) => `and ${n} more`,
  zoomForNumbers: "Zoom in to see the numbers.",
  bothMaps: "Your code beside the right answers",
  bothMapsHelp: "Each number is the answer with the goal on that cell. Underlined ones differ.",
  rightMap: "Right",
  theirMap: "Your code",
  /** @type {Record<string, string | undefined>} */
  noAnswers: { E: "error", T: "slow", N: "NaN" },
  floorsHelp:
    "Land stops a slide, and a deflector turns it. A slide into a hole, or one that ends on a deflector, is no move.",
  legendTitle: "Key",
  legend: {
    rested: "R rests here after this many moves",
    queued: "Found, and waiting in the queue",
    passed: "Only ever passed over",
    seen: "A slide to a cell found before",
  },
};

/** @type {typeof en} */
export const ko = {
  breadthFirst: "너비 우선 탐색(BFS)",
  verdict: {
    solvable: "숫자는 R이 그 칸에 멈추기까지의 최소 이동 횟수입니다.",
    "passes-over": "R이 목표를 지나가기는 하지만 그 위에 멈출 수 없습니다.",
    "never-reaches": "R이 목표를 지나가지도 못합니다.",
  },
  ignoredRules: (rules) =>
    `이 탐색은 ${rules.map((rule) => `‘${korean.ruleNames[rule]}’`).join(", ")} 규칙을 무시합니다.`,
  helpersStandStill: "여기서는 보조 로봇이 움직이지 않습니다.",
  notAlone: "R 혼자서는 불가",
  movesAlone: (n) => `R 혼자 ${number(n)}번 이동`,
  searchStarts: "R의 출발 칸을 거리 0으로 큐에 넣고 시작합니다.",
  searchStep: (from, distance, added, findsGoal) =>
    `큐에서 ${korean.shortCell(from)}(거리 ${distance})을 꺼냅니다. ${
      added === 0
        ? "새로 멈출 수 있는 칸이 없습니다."
        : `새로 찾은 ${added}칸을 큐에 넣습니다(거리 ${distance + 1}).${findsGoal ? " 목표를 찾았습니다." : ""}`
    }`,
  searchEnds: (cells) => `큐가 비었습니다. R이 멈출 수 있는 칸은 ${number(cells)}개입니다.`,
  queue: (length) => `큐 (${length})`,
  more: (n) => `외 ${n}개`,
  zoomForNumbers: "확대하면 숫자가 보입니다.",
  bothMaps: "내 코드의 답과 정답",
  bothMapsHelp: "각 숫자는 목표를 그 칸에 두었을 때의 답입니다. 서로 다른 곳에는 밑줄이 있습니다.",
  rightMap: "정답",
  theirMap: "내 코드",
  noAnswers: { E: "오류", T: "초과", N: "NaN" },
  floorsHelp:
    "땅에서는 멈추고 반사판에서는 꺾입니다. 구멍에 들어가거나 반사판 위에서 끝나는 이동은 할 수 없습니다.",
  legendTitle: "범례",
  legend: {
    rested: "멈출 수 있는 칸과 이동 횟수",
    queued: "큐에서 기다리는 칸",
    passed: "지나가기만 하는 칸",
    seen: "이미 찾은 칸으로 가는 이동",
  },
};
