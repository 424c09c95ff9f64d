// What the screens share, in Korean. No particle has to follow a digit or a label.

import { ko as play } from "../../js/play/words/ko.js";

/** @type {typeof import("./en.js").en} */
export const ko = {
  ...play,
  title: "리코쳇 로봇",
  screensLabel: "화면",
  puzzle: "퍼즐",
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
  unexpected: "문제가 생겼습니다. 다시 시도하거나 페이지를 새로 고쳐 주세요.",
  loading: "풀이 엔진을 불러오는 중…",
  oldBrowser:
    "브라우저가 너무 오래되어 이 페이지를 열 수 없습니다. Safari 17, Firefox 125, Chrome 또는 Edge 114 이상이 필요합니다.",
  unsupported:
    "풀이 엔진을 시작하지 못했습니다. 페이지를 새로 고쳐 주세요. 하던 작업은 그대로 남아 있습니다. 풀이 엔진에는 WebAssembly(SIMD)와 모듈 워커가 필요하니, 문제가 계속되면 최신 Chrome, Edge, Firefox, Safari에서 열고, WebAssembly가 꺼져 있지 않은지 확인해 주세요.",
  solution: "이동 순서",
  keyboard: "단축키",
  copied: "복사했습니다.",
  copyByHand: "브라우저가 복사를 허용하지 않습니다. 선택된 내용을 직접 복사해 주세요.",
};
