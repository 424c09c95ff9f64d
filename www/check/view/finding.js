// Draws a report. Its words are those that a downloaded checker prints.

/** @import { Part, Report } from "../report/perform.js" */
import { watch } from "../../app/store.js";
import { el } from "../../controls/dom.js";
import { textOf } from "../report/perform.js";
import { check, words } from "../state.js";
import { mapTable, picture } from "./maps.js";
import "./finding.css";

/** @typedef {Exclude<Part, string>} Labelled */

/** Undoes the breaks that fit a terminal, but for those of a list. @param {string} text */
const paragraphs = (text) =>
  text
    .split("\n\n")
    .map((lines) => lines.trim().replace(/\n(?!- )/g, " "))
    .filter(Boolean)
    .flatMap((paragraph) => {
      const [lead, ...items] = paragraph.split("\n- ");
      const list = items.map((item) => el("li", {}, item));
      return [el("p", {}, lead), ...(list.length > 0 ? [el("ul", {}, ...list)] : [])];
    });

/** @param {Part[]} parts */
const pageText = (parts) =>
  textOf(parts.filter((part) => typeof part === "string" || part.kind !== "terminal")).trimEnd();

/** @type {(part: Labelled, report: Report) => Promise<HTMLElement[]>} */
async function drawLabelled(part, report) {
  const text = pageText(part.parts);
  switch (part.kind) {
    case "failed":
    case "verdict":
      return [el("h3", { class: `check-${part.kind}` }, text)];
    case "code":
      return text ? [el("pre", {}, text.replace(/^ {2}/gm, ""))] : [];
    case "input":
      return [el("p", { class: "check-input" }, text)];
    case "mistake":
    case "warning":
      return [el("div", { class: `check-${part.kind}` }, ...(await drawParts(part.parts, report)))];
    case "advice":
      return paragraphs(text);
    case "link": {
      const [label, href] = text.split("\n");
      return [el("p", {}, el("a", { href, target: "_blank" }, label.replace(/:$/, "")))];
    }
    case "board":
      return [await picture(part.item.rows)];
    case "maps": {
      const [, right, yours] = words().report.mapTitles;
      const maps = [
        await picture(part.item.rows),
        mapTable(part.item, right, ({ answer }) => String(answer)),
        mapTable(part.item, yours, ({ rows }) => report.outcomeOn(rows) ?? "?"),
      ];
      return [el("div", { class: "check-maps" }, ...maps), el("p", { class: "check-note" }, text)];
    }
    default:
      return [];
  }
}

/** @type {(parts: Part[], report: Report) => Promise<HTMLElement[]>} */
async function drawParts(parts, report) {
  const elements = [];
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else {
      elements.push(...paragraphs(text), ...(await drawLabelled(part, report)));
      text = "";
    }
  }
  return [...elements, ...paragraphs(text)];
}

/** The finding comes first, and the rungs under it. @param {Report} report */
async function drawReport(report) {
  const rungs = report.parts.flatMap((part) =>
    typeof part !== "string" && (part.kind === "passed" || part.kind === "untried")
      ? el("li", { class: `check-${part.kind}` }, pageText(part.parts))
      : [],
  );
  const list = el("ul", { class: "check-rungs", "aria-label": words().rungs }, ...rungs);
  return [...(await drawParts(report.parts, report)), ...(rungs.length > 0 ? [list] : [])];
}

export function findingCard() {
  const body = el("div");
  let shownFor = check.evidence;
  const isStale = () => check.evidence !== null && check.evidence.code !== check.code;
  const card = el(
    "section",
    { class: "check-finding", hidden: true, "aria-label": () => words().finding },
    el("p", { class: "check-warning", hidden: () => !isStale() }, () => words().stale),
    body,
  );
  watch(
    (s) => [check.finding, s.theme],
    async (signal) => {
      const { report, notes = [] } = check.finding ?? {};
      const drawn = report ? await drawReport(report) : [];
      signal.throwIfAborted();
      body.replaceChildren(
        ...drawn,
        ...notes.map((note) => el("p", { class: "check-warning" }, note)),
      );
      const isNew = shownFor !== check.evidence;
      shownFor = check.evidence;
      card.hidden = !check.finding;
      if (isNew && report) card.scrollIntoView({ block: "nearest" });
    },
  );
  return card;
}
