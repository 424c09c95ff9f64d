// The place of the "Check my solution" panel, which is loaded when it is first opened.

import { setCodeLanguage } from "../app/actions.js";
import { state, watch } from "../app/store.js";
import { outside } from "../controls/controls.js";
import { el } from "../controls/dom.js";
import { run } from "../engine/pool.js";
import { addressOf, toFragment } from "../puzzle/work/link.js";

/** @param {string[]} rows */
async function explainLink(rows) {
  return addressOf(toFragment(await run("parse", rows), "explain"));
}

/** @type {(rows: string[], goalStops: boolean) => Promise<import("ricochet-robot").Exploration>} */
const explore = (rows, goalStops) => run("explore", { rows, goalStops });

export function checkPage() {
  const container = el("div");
  /** @type {{ setLanguage(language: "en" | "ko"): void } | undefined} */
  let panel;
  watch(
    (s) => [s.mode === "check", s.language],
    async (signal) => {
      if (panel) return panel.setLanguage(state.language);
      if (state.mode !== "check") return;
      const { mountCheckPanel } = await import("./panel.js");
      signal.throwIfAborted();
      const { language, codeLanguage } = state;
      const host = { language, codeLanguage, onCodeLanguage: setCodeLanguage };
      panel = mountCheckPanel(container, { ...host, explore, explainLink });
    },
  );
  return el(
    "section",
    { class: "check-page", hidden: outside("check") },
    el("h2", {}, (w) => w.modes.check),
    container,
  );
}
