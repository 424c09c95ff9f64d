// The page in Korean. Sentences are built so that no particle has to follow a digit or a label.

/** @import { Cell } from "ricochet-robot" */
import { listRobots } from "../board/grid.js";
import { problemInKorean } from "../puzzle/entry/problems.js";

const rounded = new Intl.NumberFormat("ko", { notation: "compact" });
const WAYS = { up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로" };
const SIDES = { up: "위쪽", down: "아래쪽", left: "왼쪽", right: "오른쪽" };
const COLORS = { red: "빨강", green: "초록", blue: "파랑", yellow: "노랑", silver: "은색" };
const GROUNDS = { block: "장애물", land: "땅", hole: "구멍" };
const RULES = { goalStops: "목표에서 멈춤", mustTurn: "꺾기 필수", anyRobot: "아무 로봇" };

/** @type {(n: number) => string} */
const number = (n) => n.toLocaleString("ko");
/** @type {(cell: Cell) => string} */
const cell = ({ row, col }) => `${row + 1}행 ${col + 1}열`;
/** @type {(robot: string) => string} */
const robotName = (robot) =>
  `${Object(COLORS)[robot] ?? (robot === "R" ? robot : `${robot}번`)} 로봇`;
/**
 * Who may take the goal. Every name takes the particles 을 and 이.
 * @type {(robot: string) => string}
 */
const taker = (robot) => ({ any: "임의의 로봇", R: "R" })[robot] ?? robotName(robot);
/** @param {import("./en.js").Content} content */
function contents({ piece, ground }) {
  const floor =
    typeof ground === "object"
      ? `${ground.color ? COLORS[ground.color] : "무색"} 반사판(${ground.slant === "/" ? "오른쪽 위" : "오른쪽 아래"} 방향)`
      : ground && GROUNDS[ground];
  if (!piece) return floor ?? "빈칸";
  return `${floor ? `${floor} 위의 ` : ""}${piece === "G" ? "목표" : robotName(piece)}`;
}

/** @type {import("./index.js").Words} */
export const ko = {
  title: "리코쳇 로봇",
  screensLabel: "화면",
  puzzle: "퍼즐",
  modesLabel: "모드",
  modes: {
    solve: "풀이",
    edit: "편집",
    play: "플레이",
    explain: "해설",
    table: "보드게임",
    check: "내 풀이 검사",
  },
  preferences: "언어와 테마",
  otherLanguage: "English",
  darkTheme: "어두운 테마",
  close: "닫기",
  dismiss: "알림 닫기",
  cancel: "취소",
  undo: "되돌리기",
  redo: "다시 실행",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "화면에 맞추기",
  unexpected: "문제가 생겼습니다. 다시 시도하거나 페이지를 새로 고쳐 주세요.",
  unsupported:
    "풀이 엔진을 시작하지 못했습니다. 페이지를 새로 고쳐 주세요. 하던 작업은 그대로 남아 있습니다. 풀이 엔진에는 WebAssembly(SIMD)와 모듈 워커가 필요하니, 문제가 계속되면 최신 Chrome, Edge, Firefox, Safari에서 열고, WebAssembly가 꺼져 있지 않은지 확인해 주세요.",

  robotName,
  shortCell: cell,
  directions: SIDES,
  colors: { none: "색 없음", ...COLORS },
  shortMove: (direction, color) =>
    color ? `${COLORS[color]} ${WAYS[direction]}` : SIDES[direction],
  describeBoard: ({ height, width, goal, robots }, nameOf) =>
    [
      `${height}행 ${width}열 격자.`,
      `목표는 ${cell(goal)}.`,
      ...listRobots(robots).map(
        ([robot, at]) => `${robotName(nameOf(robot))}은 ${cell(at)}에서 출발.`,
      ),
    ].join(" "),
  describeCell: (at, content, walls) =>
    `${cell(at)}: ${contents(content)}${walls.map((side) => `, ${SIDES[side]}에 벽`).join("")}.`,
  numberedMove: (n, robot, { direction, to }) =>
    `${n}번째 이동: ${robotName(robot)}이 ${WAYS[direction]} ${cell(to)}까지.`,
  atStart: "처음 위치로 돌아왔습니다.",

  moves: (n) => `${number(n)}번 이동`,
  shortest: (robot) => `${taker(robot)}을 목표에 멈춰 세우는 가장 짧은 방법입니다.`,
  startsOnGoal: (robot) =>
    `${robot === "any" ? "로봇" : taker(robot)}이 처음부터 목표 위에 있습니다.`,
  perhapsNotFewest: (atLeast) =>
    `최소가 아닐 수 있습니다.${atLeast > 1 ? ` 적어도 ${atLeast}번은 필요합니다.` : ""}`,
  noSolution: "도달 불가",
  judged: "도달할 수 없을 때 채점기가 기대하는 값",
  noSolutionDetail: (robot) =>
    `어떻게 움직여도 ${robot === "any" ? "로봇" : taker(robot)}을 목표에 세울 수 없습니다.`,
  ifGoalStops: (n) =>
    `목표를 지나가기만 합니다. 목표에 닿으면 멈추는 규칙이라면 ${number(n)}번입니다.`,
  searching: "탐색 중…",
  progress: ({ atLeast, positions }) =>
    `${atLeast}번 미만으로는 불가능, 상태 ${rounded.format(positions)} 개 탐색`,
  stillSearching: (positions) => `탐색 중: 상태 ${rounded.format(positions)} 개`,
  stopped: { cancelled: "탐색 취소됨", memory: "메모리 부족", failed: "탐색 실패" },
  provenSoFar: (atLeast) =>
    atLeast > 1 ? `${atLeast}번보다 적게 움직여서는 풀 수 없습니다.` : "아직 답을 모릅니다.",
  searchAgain: "다시 탐색",
  solverFailed: "엔진 불러오기 실패",
  solverFailedDetail: "인터넷 연결을 확인해 주세요.",
  tryAgain: "다시 시도",
  solution: "이동 순서",
  otherSolutions: {
    unasked: "다른 풀이 찾기",
    searching: "찾는 중… 취소",
    failed: "찾지 못함. 다시 시도",
  },
  solutionOf: (n, total, mayBeMore) =>
    total === 1 ? "유일한 최단 풀이" : `${total}개${mayBeMore ? " 이상" : ""} 중 ${n}번째`,
  previousSolution: "이전 풀이",
  nextSolution: "다음 풀이",
  movesShown: (first, last) =>
    `${first}~${last}번째 이동입니다. 나머지는 슬라이더로 볼 수 있습니다.`,
  animate: "재생",
  pause: "일시 정지",
  step: "단계",
  firstStep: "처음으로",
  previousStep: "이전 단계",
  nextStep: "다음 단계",

  board: "보드",
  clearText: "지우기",
  openFile: "파일 열기",
  textPlaceholder: "보드를 붙여 넣거나 파일을 끌어다 놓으세요",
  notation: "코드 속 배열이나 표의 셀도 그대로 붙여 넣으세요.",
  cellNames: { ".": "빈칸", D: "장애물", R: "로봇", G: "목표", "1–9": "보조 로봇" },
  textHeld: (length) =>
    `텍스트가 너무 길어(${number(length)}자)\n여기에는 표시하지 않습니다.\n새로 붙여 넣거나 입력하면 바뀝니다.`,
  reading: "읽는 중…",
  notABoard: "입력을 확인하세요",
  lastGoodBoard: "마지막으로 읽은 올바른 보드를 보여 주고 있습니다.",
  staleBoard: "텍스트에 오류가 있어 마지막으로 읽은 올바른 보드를 씁니다.",
  showText: "텍스트 보기",
  problem: problemInKorean,
  otherCharacters: "낯선 문자",
  otherCharactersDetail: "각 문자의 뜻을 짐작했습니다. 맞는지 확인하면 미로를 읽습니다.",
  space: "공백",
  meaningOf: (character) => `${character} 문자의 뜻`,
  meanings: {
    ".": "빈칸",
    D: "장애물",
    R: "로봇",
    G: "목표",
    land: "땅",
    hole: "구멍",
    helper: "보조 로봇",
  },
  legendNeedsPieces: "한 번만 나오는 문자 중에서 로봇과 목표를 하나씩 골라 주세요.",
  acceptLegend: "이대로 읽기",
  severalBoards: (n) => `보드가 ${number(n)}개 있습니다. 하나를 고르세요.`,
  choice: (n, { height, width }) => `${n}번째 (${height} × ${width})`,
  fileTooLarge: (name) => `“${name}” 파일이 너무 큽니다. 1억 자까지 읽을 수 있습니다.`,
  fileUnreadable: (name) => `“${name}” 파일을 읽지 못했습니다.`,
  fileNotText: (name) =>
    `“${name}” 파일은 텍스트가 아닙니다. 보드는 텍스트나 링크로 열 수 있습니다.`,

  ruleNames: RULES,
  ruleSwitches: {
    goalStops: "목표에 닿으면 멈추기",
    mustTurn: "한 번은 꺾기",
    anyRobot: "아무 로봇이나 도착",
  },
  rules: (on) =>
    [
      "로봇은 가장자리, 장애물, 벽, 다른 로봇에 막힐 때까지 미끄러집니다.",
      on.includes("anyRobot") ? "어느 로봇이든" : "R은",
      on.includes("goalStops") ? "목표에 닿아도 멈춥니다." : "목표 위에 멈춰야 성공입니다.",
      on.includes("mustTurn")
        ? "그 전에 가로와 세로로 한 번씩은 움직여야 하고, 어느 로봇도 온 길을 곧바로 되돌아갈 수 없습니다."
        : "한 번은 꺾어야 한다는 보드게임 규칙은 적용하지 않습니다.",
    ].join(" "),
  keyboard: "단축키",
  keys: {
    timeline: [
      ["← →", "한 단계씩"],
      ["Space", "재생, 일시 정지"],
      ["Home End", "처음, 끝"],
    ],
    edit: [
      ["← ↑ ↓ →", "커서 이동"],
      ["Space", "칠하기, 지우기"],
      ["W A S D", "그 방향에 벽"],
      ["R G 1–9", "로봇이나 목표 놓기"],
      ["Delete", "그 칸 비우기"],
      ["Ctrl+Z Ctrl+Y", "되돌리기, 다시 실행"],
    ],
    play: [
      ["← ↑ ↓ →", "이동"],
      ["W A S D", "이동"],
      ["R 1–9", "로봇 선택"],
      ["Z", "되돌리기"],
      ["Home", "처음부터"],
      ["H", "힌트"],
    ],
    view: [
      ["+ − 0", "확대, 축소, 맞추기"],
      ["Shift+방향키", "화면 이동"],
    ],
  },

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
  colorOf: (robot) => `${robotName(robot)}의 색`,
  rows: "행",
  columns: "열",
  addHelper: "보조 로봇 추가",
  makeR: "R로 지정",
  removeHelper: (helper) => `${robotName(helper)} 삭제`,
  clearBoard: "장애물·벽 지우기",
  noRoomForHelper: "보조 로봇은 65,536칸(256 × 256) 이하인 보드의 빈칸에만 놓을 수 있습니다.",
  badSize:
    "그 크기로는 바꿀 수 없습니다. 로봇과 목표를 놓을 칸이 있어야 하고, 최대 4096 × 4096칸(보조 로봇이 있으면 256 × 256칸)입니다.",

  controls: "조작",
  playHelp: "방향키, WASD, 드래그로 움직입니다. 로봇을 누르거나 로봇에 적힌 키를 눌러 선택하세요.",
  playHelpByTouch: "로봇을 밀거나, 로봇을 고른 뒤 화살표를 누르세요.",
  playGoal: (robot) => `되도록 적게 움직여서 ${taker(robot)}을 목표에 세워 보세요.`,
  yourMoves: "내 이동",
  restart: "처음부터",
  hint: "힌트",
  nextHint: "다음 힌트",
  nextPuzzle: "다음 퍼즐",
  playedMoves: (n) => (n === 0 ? "직접 풀어 보세요" : `지금까지 ${number(n)}번`),
  won: (n) => `${number(n)}번 만에 성공`,
  perfect: "완벽합니다. 이보다 짧은 풀이는 없습니다.",
  couldBeFewer: (fewest, played) =>
    `최소는 ${fewest}번입니다. ${played - fewest}번 더 줄여 볼까요?`,
  canBeDoneIn: (n) => `${n}번이면 풀 수 있고, 더 줄일 수 있을지도 모릅니다.`,
  fewestUnknown: "최소 횟수는 아직 모릅니다.",
  notFromHere: "여기서는 목표에 도달할 수 없습니다.",
  deadEnd: "이제는 목표에 도달할 수 없습니다. 되돌리거나 처음부터 해 보세요.",
  unwinnable: "이 보드에서는 목표에 도달할 수 없습니다.",
  movesLeft: (n) => `최소 ${number(n)}번 남았습니다.`,
  movesLeftAtMost: (n) => `많아야 ${number(n)}번 남았습니다.`,
  hintRobot: (robot) => `${robotName(robot)}을 움직이세요.`,
  hintMove: (robot, direction) => `${robotName(robot)}을 ${WAYS[direction]} 움직이세요.`,
  cannotMove: (robot, direction) => `${robotName(robot)}은 ${WAYS[direction]} 갈 수 없습니다.`,
  refusals: {
    hole: (robot) => `${robotName(robot)}이 구멍에 빠지므로 갈 수 없습니다.`,
    deflector: (robot) => `${robotName(robot)}이 반사판 위에 멈추게 되므로 갈 수 없습니다.`,
    endless: (robot) => `${robotName(robot)}이 끝없이 돌게 되므로 갈 수 없습니다.`,
    "not-turned": (robot) => `${robotName(robot)}은 한 번 꺾은 뒤에야 목표에 멈출 수 있습니다.`,
    "straight-back": (robot) => `${robotName(robot)}은 온 길을 곧바로 되돌아갈 수 없습니다.`,
  },
  tookBack: (robot, at) => `${robotName(robot)}이 ${cell(at)}로 돌아왔습니다.`,
  selected: (robot) => `${robotName(robot)}을 선택했습니다.`,

  breadthFirst: "너비 우선 탐색(BFS)",
  verdict: {
    solvable: "숫자는 R이 그 칸에 멈추기까지의 최소 이동 횟수입니다.",
    "passes-over": "R이 목표를 지나가기는 하지만 그 위에 멈출 수 없습니다.",
    "never-reaches": "R이 목표를 지나가지도 못합니다.",
  },
  ignoredRules: (rules) =>
    `이 탐색은 ${rules.map((rule) => `‘${RULES[rule]}’`).join(", ")} 규칙을 무시합니다.`,
  helpersStandStill: "여기서는 보조 로봇이 움직이지 않습니다.",
  notAlone: "R 혼자서는 불가",
  movesAlone: (n) => `R 혼자 ${number(n)}번 이동`,
  searchStarts: "R의 출발 칸을 거리 0으로 큐에 넣고 시작합니다.",
  searchStep: (from, distance, added, findsGoal) =>
    `큐에서 ${cell(from)}(거리 ${distance})을 꺼냅니다. ${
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

  share: "공유",
  link: "링크",
  copyLink: "링크 복사",
  opensInPlay: "정답을 숨기고 플레이 모드로 열기",
  copyText: "텍스트 복사",
  copyJson: "JSON 복사",
  savePng: "PNG 저장",
  copied: "복사했습니다.",
  textToCopy: "복사할 내용",
  copyByHand: "브라우저가 복사를 허용하지 않습니다. 선택된 내용을 직접 복사해 주세요.",
  longLink: (length) => `${number(length)}자 길이의 링크`,
  tooLargeForLink: "보드가 너무 커서 링크에 담을 수 없습니다. 텍스트로 복사해 보관하세요.",
  notSaved: "브라우저에 작업을 저장하지 못했습니다. 새로 고치면 일부가 사라질 수 있습니다.",
  badLink: {
    damaged: "링크가 손상되었습니다. 복사하다가 잘렸을 수 있으니 다시 받아 보세요.",
    oversized: "링크에 담긴 보드가 너무 커서 열 수 없습니다.",
    newer: "더 새로운 버전에서 만든 링크입니다. 새로 고치거나 링크를 만든 사이트에서 열어 주세요.",
  },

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
    refused: "조건에 맞는 퍼즐을 찾지 못했습니다. 이동 횟수를 줄이거나 보드를 키워 보세요.",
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
