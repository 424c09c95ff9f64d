// The place of the "Check my solution" screen, which is loaded when it is first opened.

import { state, watch } from "../app/store.js";
import { outside } from "../controls/controls.js";
import { el } from "../controls/dom.js";

export function checkPage() {
  const title = el("h2", {}, (w) => w.modes.check);
  const page = el("section", { class: "check-page", hidden: outside("check") }, title);
  watch(
    (s) => [s.mode === "check"],
    async (signal) => {
      if (state.mode !== "check" || title.nextSibling) return;
      const { checkPanel } = await import("./view/panel.js");
      signal.throwIfAborted();
      page.append(checkPanel());
    },
  );
  return page;
}
