import { listenToPresses } from "./controls/presses.js";
import { keepOffline } from "./offline/register.js";
import { failure, page } from "./page.js";
import { startPuzzle } from "./puzzle/mount.js";
import { followPreferences } from "./storage/preferences.js";

async function start() {
  followPreferences();
  await startPuzzle();
  document.body.append(...page());
  listenToPresses();
  keepOffline();
}

start().catch((error) => {
  console.error(error);
  document.body.replaceChildren(failure());
});
