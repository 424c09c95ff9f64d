import { followExplain } from "./actions/explain.js";
import { followGame } from "./actions/game.js";
import { followGenerator } from "./actions/generator.js";
import { followAnswer } from "./actions/search.js";
import { followText } from "./actions/text.js";
import { followTimeline } from "./actions/timeline.js";
import { followView } from "./actions/view.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPresses } from "./input/presses.js";
import { listenToTransfers } from "./input/transfer.js";
import { keepOffline } from "./offline/register.js";
import { followPreferences } from "./storage/preferences.js";
import { followSession, restoreSession } from "./storage/session.js";
import { failure, page } from "./ui/page.js";

async function start() {
  followPreferences();
  await restoreSession();

  // Each of these may use what the ones above it derive.
  followText();
  followView();
  followAnswer();
  followGame();
  followExplain();
  followTimeline();
  followGenerator();
  followSession();

  document.body.append(...page());
  listenToKeys();
  listenToPresses();
  listenToTransfers();
  keepOffline();
}

start().catch((error) => {
  console.error(error);
  document.body.replaceChildren(failure());
});
