import { followExplain } from "./actions/explain.js";
import { followGame } from "./actions/game.js";
import { followPuzzle } from "./actions/puzzle.js";
import { followAnswer } from "./actions/search.js";
import { followTimeline } from "./actions/timeline.js";
import { followView } from "./actions/view.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToTransfers } from "./input/transfer.js";
import { followPreferences } from "./storage/preferences.js";
import { followSession, restoreSession } from "./storage/session.js";
import { failure, page } from "./ui/page.js";

async function start() {
  followPreferences();
  await restoreSession();

  // Each of these may use what the ones above it derive.
  followPuzzle();
  followView();
  followAnswer();
  followGame();
  followExplain();
  followTimeline();
  followSession();

  document.body.append(...page());
  listenToKeys();
  listenToTransfers();
}

start().catch((error) => {
  console.error(error);
  document.body.replaceChildren(failure());
});
