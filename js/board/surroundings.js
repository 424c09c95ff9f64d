// What the page around the element asks of it: a language, a theme and colors. Hidden probes
// inherit the colors. Each has a transition, whose end tells of a change, whatever caused it.

/** @import { Palette } from "../drawing/palette.js" */
import { create } from "../controls/parts.js";
import { channelsOf, mix, PALETTES } from "../drawing/palette.js";

const CUSTOM = /** @type {const} */ (["floor", "line", "wall", "block", "goal", "accent"]);

/** @typedef {Partial<Record<typeof CUSTOM[number], string>>} Custom */

/**
 * A probe's color as "#rrggbb", unless it is transparent. Its background is that color in sRGB.
 * @param {Element} probe
 */
function colourOf(probe) {
  const numbers = getComputedStyle(probe).backgroundColor.match(/-?[\d.]+(e-\d+)?/g) ?? [];
  if (numbers.length < 3 || numbers[3] === "0") return;
  const bytes = numbers
    .slice(0, 3)
    .map((part) => Math.round(255 * Math.max(0, Math.min(1, +part))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} colour */
function isLight(colour) {
  const [red, green, blue] = channelsOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/** @type {(custom: Custom, theme: Palette) => Partial<Palette>} */
function paletteOf({ floor, line, wall, block, goal }, theme) {
  return {
    ...(floor && { floor }),
    ...(line && { line }),
    ...(wall && { wall, rim: wall }),
    ...(block && { block, blockSide: mix(block, "#000000", 0.7) }),
    ...(goal && { goal, goalTile: mix(goal, floor ?? theme.floor, 0.2), goalInk: theme.ink }),
  };
}

/**
 * An element, and the host of each shadow tree that it lies in.
 * @type {(element: Element) => Element[]}
 */
function withHosts(element) {
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  return [element, ...(host?.nodeType ? withHosts(host) : [])];
}

/**
 * @param {Element} host
 * @param {() => void} onChange
 */
export function createSurroundings(host, onChange) {
  const [text, ...probes] = ["text", ...CUSTOM].map(() => create("i"));
  const languages = new MutationObserver(onChange);
  for (const [at, name] of CUSTOM.entries()) {
    probes[at].style.color = `var(--ricochet-${name}, transparent)`;
  }
  const element = create("div", { class: "probes" }, text, ...probes);
  element.addEventListener("transitionend", onChange);
  return {
    element,

    connect() {
      for (const node of withHosts(host)) {
        languages.observe(node.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
      }
    },
    disconnect: () => languages.disconnect(),

    /** @param {"light" | "dark" | null} chosen Without one, light text means a dark page. */
    read(chosen) {
      /** @type {Custom} */
      const custom = Object.fromEntries(CUSTOM.map((name, at) => [name, colourOf(probes[at])]));
      const theme = chosen ?? (isLight(colourOf(text) ?? "#000000") ? "dark" : "light");
      const speaker = withHosts(host)
        .map((node) => node.closest("[lang]"))
        .find(Boolean);
      return {
        theme,
        colours: paletteOf(custom, PALETTES[theme]),
        onAccent: custom.accent ? (isLight(custom.accent) ? "#000000" : "#ffffff") : "",
        language: /** @type {"en" | "ko"} */ (
          /^ko\b/i.test(speaker?.getAttribute("lang") ?? "") ? "ko" : "en"
        ),
      };
    },
  };
}
