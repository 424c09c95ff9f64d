import { count } from "../../../js/play/words/en.js";
import { number } from "../../../js/play/words/ko.js";

export const en = {
  share: "Share",
  link: "Link",
  copyLink: "Copy link",
  opensInPlay: "Open in Play, with the solution hidden",
  copyText: "Copy as text",
  copyJson: "Copy as JSON",
  savePng: "Save PNG",
  textToCopy: "Text to copy",
  /** @type {(length: number) => string} */
  longLink: (length) => `A link of ${count(length, "character")}`,
  tooLargeForLink: "This board is too large for a link. Copy it as text to keep it.",
  stepLost: "The last change could not be opened, so this is the last good step.",
  notSaved: "The browser would not save this work, so a reload may lose some of it.",
  badLink: {
    damaged: "This link is damaged, perhaps cut short when it was copied. Ask for it again.",
    oversized: "This link holds a board that is too large to open.",
    newer:
      "This link was made by a newer version of the page. Reload, or open it where it was made.",
  },
};

/** @type {typeof en} */
export const ko = {
  share: "공유",
  link: "링크",
  copyLink: "링크 복사",
  opensInPlay: "정답을 숨기고 플레이 모드로 열기",
  copyText: "텍스트 복사",
  copyJson: "JSON 복사",
  savePng: "PNG 저장",
  textToCopy: "복사할 내용",
  longLink: (length) => `${number(length)}자 길이의 링크`,
  tooLargeForLink: "보드가 너무 커서 링크에 담을 수 없습니다. 텍스트로 복사해 보관하세요.",
  stepLost: "마지막 변경을 열 수 없어, 그 전의 온전한 단계를 열었습니다.",
  notSaved: "브라우저에 작업을 저장하지 못했습니다. 새로 고치면 일부가 사라질 수 있습니다.",
  badLink: {
    damaged: "링크가 손상되었습니다. 복사하다가 잘렸을 수 있으니 다시 받아 보세요.",
    oversized: "링크에 담긴 보드가 너무 커서 열 수 없습니다.",
    newer: "더 새로운 버전에서 만든 링크입니다. 새로 고치거나 링크를 만든 사이트에서 열어 주세요.",
  },
};
