/** @import { Cell, Deflector, Direction, Robot } from "ricochet-robot" */
/** @import { Problem } from "../../engine/problem.js" */
import { cell, sentence } from "../../../js/play/words/en.js";
import { en as english } from "../../words/en.js";
import { ko as korean } from "../../words/ko.js";
import { problemInKorean } from "../entry/problems.js";

/** @typedef {{ piece?: string, ground?: "block" | "land" | "hole" | Omit<Deflector, keyof Cell> }} Content */

const SIDES = { up: "above", down: "below", left: "on the left", right: "on the right" };
const GROUNDS = { block: "장애물", land: "땅", hole: "구멍" };

/** @param {Content} content */
function inEnglish({ piece, ground }) {
  const floor =
    typeof ground === "object"
      ? `${ground.color ?? "plain"} deflector, ${ground.slant === "/" ? "rising" : "falling"}`
      : ground;
  if (!piece) return floor ?? "floor";
  return `${piece === "G" ? "goal" : english.robotName(piece)}${floor ? ` on ${floor}` : ""}`;
}

/** @param {Content} content */
function inKorean({ piece, ground }) {
  const floor =
    typeof ground === "object"
      ? `${ground.color ? korean.colors[ground.color] : "무색"} 반사판(${ground.slant === "/" ? "오른쪽 위" : "오른쪽 아래"} 방향)`
      : ground && GROUNDS[ground];
  if (!piece) return floor ?? "빈칸";
  return `${floor ? `${floor} 위의 ` : ""}${piece === "G" ? "목표" : korean.robotName(piece)}`;
}

export const en = {
  /** @type {(at: Cell, content: Content, walls: Direction[]) => string} */
  describeCell: (at, content, walls) =>
    sentence(
      `${cell(at)}: ${inEnglish(content)}${walls.map((side) => `, wall ${SIDES[side]}`).join("")}`,
    ),

  layout: "Layout",
  tool: "Tool",
  tools: { draw: "Draw", walls: "Walls", pan: "Pan" },
  toolHelp: {
    draw: "Click or drag to paint and erase, or click between cells for a wall. Drag the robots and the goal.",
    walls: "Click near a line to add or remove a wall, or drag along it.",
    pan: "Zoom in, then drag to move the view.",
  },
  toolHelpByTouch: {
    draw: "Tap to paint and erase, or hold and drag. Drag the robots and the goal. For a wall, choose Walls.",
    walls: "Tap near a line to add or remove a wall, or trace along the lines.",
    pan: "Pinch to zoom in, then drag to move the view.",
  },
  brush: "Draw paints",
  brushes: {
    block: "Blocks",
    land: "Land, which stops",
    hole: "Holes",
    "/": "Deflectors ╱",
    "\\": "Deflectors ╲",
  },
  brushColor: "Color that passes",
  /** @type {(robot: Robot) => string} */
  colorOf: (robot) => `Color of ${english.robotName(robot)}`,
  addHelper: "Add helper",
  makeR: "Make R",
  /** @type {(helper: Robot) => string} */
  removeHelper: (helper) => `Remove helper ${helper}`,
  clearBoard: "Clear obstacles",
  noRoomForHelper: "A helper needs a free cell.",
  badSize: "That size won’t do. A board needs whole rows and columns, and a cell for each piece.",
  /** @param {Problem} problem */
  editRefused: ({ name, message }) =>
    name === "WorkerError"
      ? "Nothing changed, because the solver did not load."
      : `Nothing changed. ${message.replace("board has", "board would have")}`,
};

/** @type {typeof en} */
export const ko = {
  describeCell: (at, content, walls) =>
    `${korean.shortCell(at)}: ${inKorean(content)}${walls.map((side) => `, ${korean.directions[side]}에 벽`).join("")}.`,

  layout: "배치",
  tool: "도구",
  tools: { draw: "그리기", walls: "벽", pan: "이동" },
  toolHelp: {
    draw: "칸을 누르거나 끌어서 칠하고 지웁니다. 칸 사이를 클릭하면 벽이 됩니다. 로봇과 목표는 끌어서 옮기세요.",
    walls: "선 근처를 누르거나 선을 따라 끌어서 벽을 놓고 지웁니다.",
    pan: "확대한 뒤 끌어서 화면을 옮깁니다.",
  },
  toolHelpByTouch: {
    draw: "칸을 탭하거나 길게 누른 채 끌어서 칠하고 지웁니다. 로봇과 목표는 끌어서 옮기고, 벽은 ‘벽’ 도구로 놓으세요.",
    walls: "선 근처를 탭하거나 선을 따라 그어서 벽을 놓고 지웁니다.",
    pan: "두 손가락으로 확대한 뒤 끌어서 화면을 옮깁니다.",
  },
  brush: "칠할 것",
  brushes: { block: "장애물", land: "땅(멈춤)", hole: "구멍", "/": "반사판 ╱", "\\": "반사판 ╲" },
  brushColor: "통과하는 색",
  colorOf: (robot) => `${korean.robotName(robot)}의 색`,
  addHelper: "보조 로봇 추가",
  makeR: "R로 지정",
  removeHelper: (helper) => `${korean.robotName(helper)} 삭제`,
  clearBoard: "장애물·벽 지우기",
  noRoomForHelper: "보조 로봇을 놓을 빈칸이 없습니다.",
  badSize:
    "그 크기로는 바꿀 수 없습니다. 행과 열은 정수여야 하고, 로봇과 목표를 놓을 칸이 있어야 합니다.",
  editRefused: (problem) =>
    problem.name === "WorkerError"
      ? "풀이 엔진을 불러오지 못해 바꾸지 않았습니다."
      : `바꾸지 않았습니다. ${problemInKorean(problem)}`,
};
