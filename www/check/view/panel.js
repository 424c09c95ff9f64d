// The screen: paste code, have it run here or in the judge's editor, and read the finding.

import { state } from "../../app/store.js";
import { button, choice } from "../../controls/controls.js";
import { el, on } from "../../controls/dom.js";
import {
  chooseLanguage,
  followCheck,
  openFile,
  setCode,
  startCheck,
  stopCheck,
} from "../actions.js";
import { LANGUAGES, OTHER } from "../languages.js";
import { check, language, languageId, usesProbe, words } from "../state.js";
import { boardList } from "./board-list.js";
import { downloadSteps } from "./download.js";
import { findingCard } from "./finding.js";
import { PLAIN_TEXT, row } from "./parts.js";
import { probeSteps } from "./probe.js";
import "./panel.css";

const canRun = () => Boolean(language()?.runner && check.code.trim() && !check.running);

function codeBox() {
  const box = el("textarea", {
    ...PLAIN_TEXT,
    id: "check-code",
    rows: 10,
    placeholder: () => words().paste,
    value: () => check.code,
  });
  on(box, "input", () => {
    setCode(box.value);
    // A probe that was pasted with the code is taken out.
    if (box.value !== check.code) box.value = check.code;
  });
  on(box, "keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey) && canRun()) startCheck();
  });
  const languages = choice(
    [...Object.keys(LANGUAGES), OTHER],
    (id) => LANGUAGES[id]?.name ?? (() => words().otherLanguage),
    languageId,
    chooseLanguage,
    { "aria-label": () => words().language },
  );
  const label = el("label", { for: box.id }, () => words().code);
  return el("div", { class: "check-code" }, el("div", { class: "spread" }, label, languages), box);
}

function runControls() {
  const isLoading = () => check.running !== null && check.loaded < 1;
  const activity = () => {
    if (check.running) return isLoading() ? words().loadingPython : words().running;
    return languageId() === "python" && !check.finding ? words().pythonSize : "";
  };
  return el(
    "div",
    { hidden: () => !language() || usesProbe() },
    row(
      button({ class: "primary", "aria-disabled": () => !canRun() }, startCheck, () => words().run),
      button({ hidden: () => !check.running }, stopCheck, () => words().stop),
      el("progress", {
        hidden: () => !isLoading(),
        value: () => check.loaded,
        "aria-label": () => words().loadingPython,
      }),
      el("span", { class: "check-note", role: "status" }, activity),
    ),
  );
}

function trouble() {
  const kind = check.ladder === "failed" ? "noBoards" : check.trouble;
  return kind ? words().troubles[kind] : "";
}

export function checkPanel() {
  followCheck();
  addEventListener("drop", ({ dataTransfer }) => {
    const file = dataTransfer?.files[0];
    if (file && state.mode === "check") openFile(file);
  });
  return el(
    "div",
    { class: "check-panel" },
    el("p", {}, () => words().intro),
    codeBox(),
    runControls(),
    el("p", { class: "check-warning", role: "alert" }, trouble),
    probeSteps(),
    el("p", { hidden: () => languageId() !== OTHER }, () => words().noChecker),
    findingCard(),
    el("div", {}, downloadSteps(), boardList()),
  );
}
