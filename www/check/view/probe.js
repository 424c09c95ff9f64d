// For a language that cannot run in the page: the way to the judge's editor, and back.

import { el, on } from "../../controls/dom.js";
import { setOutput } from "../actions.js";
import { check, language, solvedLadder, usesProbe, words } from "../state.js";
import { copyButton, PLAIN_TEXT, row } from "./parts.js";

export function probeSteps() {
  const text = () => words().probe;
  const lacksSolution = () => Boolean(solvedLadder() && !check.probed);

  const shown = el("textarea", {
    ...PLAIN_TEXT,
    readonly: true,
    rows: 8,
    "aria-label": () => text().show,
    value: () => check.probed,
  });
  const output = el("textarea", {
    ...PLAIN_TEXT,
    id: "check-output",
    rows: 3,
    value: () => (check.evidence && "output" in check.evidence ? check.evidence.output : ""),
  });
  on(shown, "focus", () => shown.select());
  // Each paste is of a new run.
  on(output, "paste", () => output.select());
  on(output, "input", () => setOutput(output.value));

  const isOff = () => !check.probed;
  return el(
    "div",
    { class: "check-probe", hidden: () => !usesProbe() },
    el("p", {}, () => text().why(language()?.name ?? "")),
    el(
      "ol",
      { class: "check-steps" },
      el(
        "li",
        {},
        row(
          ...copyButton(
            () => text().copy,
            () => check.probed,
            { class: "primary", "aria-disabled": isOff },
          ),
        ),
        el(
          "p",
          { class: "check-warning", hidden: () => !lacksSolution() },
          () => `${text().needs} `,
          el("code", {}, () => language()?.signature ?? ""),
        ),
        el(
          "details",
          { hidden: isOff },
          el("summary", {}, () => text().show),
          shown,
        ),
      ),
      el(
        "li",
        {},
        el("p", {}, () => text().run),
      ),
      el(
        "li",
        {},
        el("label", { for: output.id }, () => text().paste),
        output,
      ),
      el(
        "li",
        {},
        el(
          "p",
          {},
          el("strong", {}, () => text().remove),
          () => ` ${text().changed}`,
        ),
        row(
          ...copyButton(
            () => text().copyOwn,
            () => check.code,
            { "aria-disabled": isOff },
          ),
        ),
      ),
    ),
  );
}
