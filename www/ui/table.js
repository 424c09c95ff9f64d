// The place of the Board game screen, which is loaded when it is first opened.

import { state, watch } from "../state/store.js";
import { outside } from "./controls.js";
import { el } from "./dom.js";

export function tablePage() {
  const container = el("section", { class: "table-page", hidden: outside("table") });
  let isMounted = false;
  watch(
    (s) => [s.mode === "table"],
    async (signal) => {
      if (isMounted || state.mode !== "table") return;
      const [load] = Object.values(import.meta.glob("../table/panel.js"));
      const { mountTable } = Object(await load?.());
      signal.throwIfAborted();
      mountTable?.(container);
      isMounted = true;
    },
  );
  return container;
}
