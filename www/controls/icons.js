const PATHS = {
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.8 14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "m6 6 12 12M18 6 6 18",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1M15.5 8.5h.1M8.5 15.5h.1",
  theme: "M19.5 14.5A8 8 0 1 1 9.5 4.5a7.3 7.3 0 0 0 10 10z",
  draw: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  walls: "M5 20V5h15M5 20h7",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  globe:
    "M3.5 12h17M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17",
  camera: "M4 8h3l1.5-2.5h7L17 8h3v11H4zM12 10a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon", `icon-${name}`);
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
