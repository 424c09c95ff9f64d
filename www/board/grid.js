export * from "../../js/drawing/grid.js";
export * from "./rules.js";
