// The Board game screen: set the real board up, and get the best solution round after round.

/** @import { PicturedTile } from "./state.js" */
import { state, watch } from "../app/store.js";
import { iconButton } from "../controls/controls.js";
import { el, on } from "../controls/dom.js";
import { board } from "./board.js";
import { controls, textButton, unlessAt } from "./controls.js";
import { listenToKeys } from "./keys.js";
import { menu } from "./menu.js";
import { followRound } from "./round.js";
import { deal, openId } from "./setup.js";
import { restore, undo } from "./sitting.js";
import { isAt, setTable, stageOf, table } from "./state.js";
import { status } from "./status.js";
import { editionPicker, tilePicker } from "./tiles.js";
import { live } from "./words.js";
import "./panel.css";

/**
 * A control that goes away with its stage would drop the keyboard's focus at the top of the page.
 * @type {(screen: HTMLElement, canvas: HTMLElement) => void}
 */
function keepFocus(screen, canvas) {
  /** @type {Element | undefined} */
  let focused;
  on(screen, "focusin", ({ target }) => {
    focused = /** @type {Element} */ (target);
  });
  watch(
    () => [stageOf(table), table.sitting.tiles.length],
    () => {
      const hasMovedOn = ![focused, document.body].some((at) => at === document.activeElement);
      if (hasMovedOn || !focused?.closest("[hidden]")) return;
      const tile = screen.querySelector("[data-tile]:not([hidden])");
      (isAt("tiles") && tile instanceof HTMLElement ? tile : canvas).focus({ preventScroll: true });
    },
  );
}

/** @type {(container: HTMLElement, tiles: PicturedTile[]) => Promise<void>} */
export async function mountTable(container, tiles) {
  setTable({ tiles });
  await restore();
  followRound();

  const [game, { box, canvas }] = [menu(), board()];
  const pasteId = () => {
    game.show();
    game.input.focus();
  };
  const screen = el(
    "div",
    { class: "table", "data-stage": live((_, t) => stageOf(t)) },
    el(
      "div",
      { class: "table-top" },
      status(),
      el(
        "div",
        { class: "table-tools" },
        iconButton(
          "undo",
          live((w) => w.undo),
          undo,
          {
            "aria-disabled": live((_, t) => t.past.length === 0),
          },
        ),
        textButton((w) => w.menu, game.show, {
          "aria-haspopup": "dialog",
          hidden: () => isAt("tiles"),
        }),
      ),
    ),
    el(
      "div",
      { class: "table-picker", hidden: unlessAt("tiles") },
      editionPicker(),
      tilePicker(),
      el(
        "div",
        { class: "table-actions" },
        textButton((w) => w.deal, deal, { "data-single": true }),
        textButton((w) => w.gameId, pasteId, { "aria-haspopup": "dialog" }),
      ),
    ),
    box,
    controls(),
  );
  container.append(screen, game.element);
  keepFocus(screen, canvas);
  listenToKeys(canvas);
  watch(
    (s) => [s.gameId],
    () => state.gameId && openId(state.gameId.text),
  );
  watch(
    (s) => [s.mode],
    () => game.element.close(),
  );
}
