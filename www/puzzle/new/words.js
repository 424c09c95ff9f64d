export const en = {
  newPuzzle: "New puzzle",
  fewestMoves: "Moves",
  helpers: "Helpers",
  style: "Style",
  styles: { blocks: "Blocks", walls: "Walls" },
  generate: "Generate",
  unique: "One shortest solution",
  playIt: "Play it, with the solution hidden",
  generation: {
    idle: "",
    busy: "Looking for a puzzle…",
    refused: "No such puzzle was found. Try again, or change the moves or the size.",
    tooShort: "With Must turn, a puzzle needs at least 2 moves.",
    failed: "Something went wrong. Try again.",
  },
  examplesTitle: "Examples",
  examples: {
    first: ["The classic", "Programmers 169199, sample 1"],
    unsolvable: ["So near", "Programmers 169199, sample 2"],
    ice: ["Ice cave", "12 × 12, where the goal stops R"],
    helper: ["A helping hand", "6 × 6, with a helper to lean on"],
    game: ["Four robots", "16 × 16 with walls, like the board game"],
  },
};

/** @type {typeof en} */
export const ko = {
  newPuzzle: "새 퍼즐",
  fewestMoves: "이동 횟수",
  helpers: "보조 로봇",
  style: "스타일",
  styles: { blocks: "장애물", walls: "벽" },
  generate: "만들기",
  unique: "최단 풀이는 하나만",
  playIt: "정답을 숨기고 직접 풀기",
  generation: {
    idle: "",
    busy: "퍼즐을 찾는 중…",
    refused: "조건에 맞는 퍼즐을 찾지 못했습니다. 다시 해 보거나, 이동 횟수나 크기를 바꿔 보세요.",
    tooShort: "꺾기 규칙을 쓰려면 이동 횟수가 적어도 2번이어야 합니다.",
    failed: "문제가 생겼습니다. 다시 시도해 주세요.",
  },
  examplesTitle: "예제",
  examples: {
    first: ["기본 문제", "프로그래머스 169199 예제 1"],
    unsolvable: ["닿을 듯 말 듯", "프로그래머스 169199 예제 2"],
    ice: ["얼음 동굴", "12 × 12, 목표에 닿으면 멈춤"],
    helper: ["도움의 손길", "6 × 6, 보조 로봇에 기대기"],
    game: ["로봇 넷", "16 × 16, 보드게임처럼 벽이 있는 판"],
  },
};
