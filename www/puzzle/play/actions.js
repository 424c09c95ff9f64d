import { game } from "../game.js";

export const { select: selectRobot, slide } = game;
