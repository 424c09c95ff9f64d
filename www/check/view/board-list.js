// The ladder's boards with their answers, for the judge's own form.

/** @import { Case, Ladder } from "../report/ladder.js" */
import { watch } from "../../app/store.js";
import { el } from "../../controls/dom.js";
import { OTHER } from "../languages.js";
import { asArgument } from "../report/findings.js";
import { RUNGS } from "../report/ladder.js";
import { languageId, solvedLadder, words } from "../state.js";
import { copyButton, row } from "./parts.js";

const MAX_DRAWN_SIDE = 12;

/** @param {Case} item @param {number} index */
function boardItem({ rows, answer, link }, index) {
  const text = words();
  const name = text.board(index + 1, rows);
  const value = asArgument(rows);
  const isDrawn = Math.max(rows.length, rows[0].length) <= MAX_DRAWN_SIDE;
  return el(
    "li",
    {},
    el(
      "div",
      { class: "check-case" },
      el(
        "div",
        {},
        el("p", {}, el("strong", {}, name)),
        el("p", {}, `${text.answer}: `, el("strong", {}, String(answer))),
      ),
      isDrawn ? el("pre", { "aria-hidden": true }, rows.join("\n")) : "",
    ),
    row(
      el("input", { readonly: true, value, "aria-label": name }),
      ...copyButton(text.copy, () => value, { "aria-label": `${text.copy}: ${name}` }),
      el(
        "a",
        { href: link, target: "_blank", "aria-label": `${text.explain}: ${name}` },
        text.explain,
      ),
    ),
  );
}

/** @param {Ladder} ladder */
function contents({ listed }) {
  const inOrder = Object.values(listed).flat();
  return [
    el("summary", {}, words().boards(inOrder.length)),
    el("p", {}, words().judge),
    ...RUNGS.flatMap((rung, index) => [
      el("h3", {}, `${index + 1}. ${words().report.rungs[rung]}`),
      el(
        "ol",
        { class: "check-boards" },
        ...listed[rung].map((item) => boardItem(item, inOrder.indexOf(item))),
      ),
    ]),
  ];
}

export function boardList() {
  const details = el("details", {
    class: "check-list",
    hidden: () => !solvedLadder(),
    open: () => languageId() === OTHER,
  });
  watch(
    () => [solvedLadder(), words()],
    () => {
      const ladder = solvedLadder();
      if (ladder) details.replaceChildren(...contents(ladder));
    },
  );
  return details;
}
