import { en as english } from "../play/words/en.js";
import { ko as korean } from "../play/words/ko.js";

const en = {
  ...english,
  name: "Sliding robot puzzle",
  keys: {
    solution: "The left and right arrow keys step through the moves, and Space runs them.",
    play: "The arrow keys slide a robot until something stops it. The first character on a robot chooses it. Z undoes, Home restarts, and H gives a hint.",
    still: "",
  },
  noWorker: "This board needs a worker to solve, and none could start on this page.",
};

/** @type {typeof en} */
const ko = {
  ...korean,
  name: "미끄러지는 로봇 퍼즐",
  keys: {
    solution: "왼쪽, 오른쪽 방향키로 한 단계씩 움직이고, Space 키로 재생합니다.",
    play: "방향키를 누르면 로봇이 막힐 때까지 미끄러집니다. 로봇에 적힌 첫 글자로 로봇을 고릅니다. Z 키는 되돌리기, Home 키는 처음부터, H 키는 힌트입니다.",
    still: "",
  },
  noWorker: "이 보드를 풀려면 워커가 필요한데, 이 페이지에서는 워커를 시작할 수 없습니다.",
};

export const WORDS = { en, ko };

/** @typedef {typeof en} Words */
