// The element's attributes, properties and methods. types.d.ts documents them.

/** @import { Direction, Robot } from "../types.js" */
/** @import { Inputs } from "./model.js" */
/** @import { Mode } from "./types.js" */
import { setAttributes } from "../controls/parts.js";
import { fewestOf } from "../play/answer.js";
import { createReporter } from "./events.js";
import { createModel } from "./model.js";
import { createShadow } from "./shadow.js";

const SETTABLE = ["board", "mode", "theme", "moves", "step"];
/** @type {Mode[]} */
const MODES = ["solution", "play", "still"];
const THEMES = /** @type {const} */ (["light", "dark"]);

/** @param {unknown} value */
const stepOf = (value) => Math.max(0, Math.trunc(Number(value)) || 0);

/** The class is made on demand, since a server has no `HTMLElement`. */
export const elementClass = () =>
  class RicochetBoard extends HTMLElement {
    static observedAttributes = ["board", "mode", "step", "theme", "lang"];

    #model = createModel((news) => {
      this.#shadow.render(news);
      this.#report(news);
    });
    #shadow = createShadow(this, this.#model);
    #report = createReporter(this, this.#model);
    /** @type {NonNullable<Inputs["board"]> | null} */
    #board = null;
    /** @type {Inputs} */
    #pending = {};

    /** @param {Inputs} inputs */
    #ask(inputs) {
      Object.assign(this.#pending, inputs);
      queueMicrotask(() => this.#settled());
    }

    /** The model, with all that has been set. Moves and a step wait for their board. */
    #settled() {
      const { moves, step, ...rest } = this.#pending;
      const [inputs, waiting] =
        this.#board === null ? [rest, { moves, step }] : [this.#pending, {}];
      this.#pending = waiting;
      if (Object.keys(inputs).length > 0) this.#model.apply(inputs);
      return this.#model;
    }

    /** The game, if one is being played. */
    #game() {
      const { state, game } = this.#settled();
      return state.grid && state.mode === "play" ? game : undefined;
    }

    connectedCallback() {
      // A property that was set before the element was defined hides the accessor.
      for (const name of SETTABLE.filter((key) => Object.hasOwn(this, key))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#shadow.connect();
      this.#model.setActive(true);
    }

    disconnectedCallback() {
      this.#shadow.disconnect();
      this.#model.setActive(false);
    }

    /** @type {(name: string, old: string | null, value: string | null) => void} */
    attributeChangedCallback(name, _, value) {
      if (name === "board") this.#setBoard(value);
      else if (name === "mode") this.#ask({ mode: this.mode });
      else if (name === "step") this.#ask({ step: value === null ? undefined : stepOf(value) });
      else this.#shadow.restyle();
    }

    /** @param {Inputs["board"]} board */
    #setBoard(board = null) {
      this.#board = board;
      this.#ask({ board });
    }

    get board() {
      return this.#board;
    }

    set board(board) {
      this.#setBoard(board);
    }

    /** @returns {Mode} */
    get mode() {
      return MODES.find((mode) => mode === this.getAttribute("mode")?.toLowerCase()) ?? "solution";
    }

    set mode(mode) {
      setAttributes(this, { mode: mode ?? undefined });
    }

    /** @returns {"light" | "dark" | null} */
    get theme() {
      return THEMES.find((theme) => theme === this.getAttribute("theme")?.toLowerCase()) ?? null;
    }

    set theme(theme) {
      setAttributes(this, { theme: theme ?? undefined });
    }

    get step() {
      return this.#settled().inView().step;
    }

    set step(step) {
      this.#ask({ step: step == null ? undefined : stepOf(step) });
    }

    /** @returns {Inputs["moves"]} */
    get moves() {
      return structuredClone(this.#settled().inView().moves);
    }

    set moves(moves) {
      this.#ask({ moves: Array.isArray(moves) ? [...moves] : (moves ?? null) });
    }

    get fewest() {
      return fewestOf(this.#settled().game.state.answer);
    }

    get solved() {
      return this.#settled().isSolved();
    }

    /** @type {(direction: Direction, robot?: Robot) => void} */
    slide(direction, robot) {
      const game = this.#game();
      if (!game) return;
      this.#model.check(direction, robot);
      game.slide(direction, robot);
    }

    undo() {
      this.#game()?.undo();
    }

    restart() {
      this.#game()?.restart();
    }

    hint() {
      this.#game()?.hint();
    }

    /** @param {FocusOptions} [options] */
    focus(options) {
      this.#settled();
      this.#shadow.focus(options);
    }
  };
