// The place of the "Check my solution" panel, which is loaded when it is first opened.

import { run } from "../engine/pool.js";
import { state, watch } from "../state/store.js";
import { addressOf, toFragment } from "../storage/link.js";
import { outside } from "./controls.js";
import { el } from "./dom.js";

/** @param {string[]} rows */
async function explainLink(rows) {
  const { grid } = await run("read", { text: rows.join("\n") });
  return addressOf(toFragment({ grid, goalStops: false }, "explain"));
}

/** @type {(rows: string[]) => Promise<number>} */
const solve = (rows) => run("solve", rows);

export function checkPage() {
  const container = el("div");
  /** @type {{ setLanguage(language: "en" | "ko"): void } | undefined} */
  let panel;
  watch(
    (s) => [s.mode === "check", s.language],
    async (signal) => {
      if (panel) return panel.setLanguage(state.language);
      if (state.mode !== "check") return;
      const { mountCheckPanel } = await import("../check/panel.js");
      signal.throwIfAborted();
      panel = mountCheckPanel(container, { language: state.language, solve, explainLink });
    },
  );
  return el(
    "section",
    { class: "check-page", hidden: outside("check") },
    el("h2", {}, (w) => w.modes.check),
    container,
  );
}
