/**
 * The main entry keeps a function that gives the module's bytes under this key of `solve`, for the
 * async entry. So an app ships them once, and the main entry stays one file with no private export.
 */
export const MODULE_KEY = Symbol.for("ricochet-robot.module");
