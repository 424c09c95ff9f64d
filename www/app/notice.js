/** @import { Live } from "../controls/dom.js" */
import { iconButton } from "../controls/controls.js";
import { el } from "../controls/dom.js";
import { notify } from "./actions.js";
import { watch } from "./store.js";

/**
 * It takes room of its own, and so covers nothing.
 * @param {Live<boolean>} isElsewhere Whether it shows in another place, or not at all.
 */
export function notice(isElsewhere) {
  const element = el(
    "div",
    { class: "notice", hidden: (w, s) => s.notice === null || isElsewhere(w, s) },
    el("p", { role: "alert" }, (w, s) => (isElsewhere(w, s) ? "" : (s.notice?.(w) ?? ""))),
    iconButton(
      "close",
      (w) => w.dismiss,
      () => notify(null),
      { class: "small square quiet", "data-single": true },
    ),
  );
  // That room may have been where the field that it is about was.
  watch(
    (s) => [s.notice],
    () =>
      element.hidden ||
      document.activeElement?.closest(".field")?.scrollIntoView({ block: "nearest" }),
  );
  return element;
}
