// The checker as a file, for those who have a compiler.

/** @import { Language } from "../languages.js" */
/** @import { Ladder } from "../report/ladder.js" */
import { watch } from "../../app/store.js";
import { button } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
import { writeChecker } from "../download/checker.js";
import { read } from "../files.js";
import { commandFor } from "../languages.js";
import { language, solvedLadder, words } from "../state.js";
import { copyButton, row } from "./parts.js";

/** @param {string} name @param {string} text */
function save(name, text) {
  // Browsers add ".txt" to the name of a text/plain file.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Language} chosen @param {Ladder} ladder */
function steps(chosen, ladder) {
  const { checker, solution, needs } = chosen;
  const { download: text, report } = words();
  const command = commandFor(chosen, navigator.userAgent.includes("Windows"));
  const source = () => writeChecker(chosen, { ladder, words: report, command }, read);
  const commandParts = command
    .split(/( )/)
    .map((part) => (part === " " ? part : el("span", {}, part)));
  return [
    [el("p", {}, `${text.save} `, el("code", {}, solution))],
    [
      el("p", {}, text.beside),
      row(
        button({}, () => save(checker, source()), text.download(checker)),
        ...copyButton(text.copyChecker, source),
      ),
    ],
    [
      el("p", {}, text.run(needs)),
      el("pre", { class: "check-command" }, ...commandParts),
      row(...copyButton(text.copyCommand, () => command)),
    ],
  ].map((children) => el("li", {}, ...children));
}

export function downloadSteps() {
  const list = el("ol", { class: "check-steps" });
  watch(
    () => [language(), solvedLadder(), words()],
    () => {
      const [chosen, ladder] = [language(), solvedLadder()];
      list.replaceChildren(...(chosen && ladder ? steps(chosen, ladder) : []));
    },
  );
  return el(
    "details",
    { class: "check-download", hidden: () => !language() || !solvedLadder() },
    el("summary", {}, () => words().download.title),
    el("p", {}, () => words().download.why),
    list,
  );
}
