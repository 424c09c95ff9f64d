// The place of the Board game screen, which is loaded when it is first opened.

import { run } from "../engine/pool.js";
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
      const { mountTable } = await import("../table/panel.js");
      const tiles = await run("pictureTiles", undefined, signal);
      isMounted = true;
      await mountTable(container, tiles);
    },
  );
  return container;
}
