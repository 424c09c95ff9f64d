import { listenToPresses } from "./controls/presses.js";
import { keepOffline } from "./offline/register.js";
import { failure, page } from "./page.js";
import { followText } from "./puzzle/entry/actions.js";
import { listenToTransfers } from "./puzzle/entry/transfer.js";
import { followExplain } from "./puzzle/explain/actions.js";
import { listenToKeys } from "./puzzle/keys.js";
import { followGenerator } from "./puzzle/new/actions.js";
import { followGame } from "./puzzle/play/actions.js";
import { followAnswer } from "./puzzle/solve/actions.js";
import { followTimeline } from "./puzzle/solve/timeline.js";
import { followView } from "./puzzle/stage/actions.js";
import { followSession, restoreSession } from "./puzzle/work/session.js";
import { followPreferences } from "./storage/preferences.js";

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
