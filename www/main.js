import { notify } from "./app/actions.js";
import { listenToPresses } from "./controls/presses.js";
import { keepOffline } from "./offline/register.js";
import { failure, loading, page } from "./page.js";
import { startPuzzle } from "./puzzle/mount.js";
import { followPreferences } from "./storage/preferences.js";

async function start() {
  followPreferences();
  // Of all that the page needs, browsers got this last.
  if (!("popover" in HTMLElement.prototype)) {
    return document.body.replaceChildren(failure((w) => w.oldBrowser));
  }
  document.body.replaceChildren(loading());
  await startPuzzle();
  document.body.replaceChildren(...page());
  addEventListener("unhandledrejection", () => notify((w) => w.unexpected));
  listenToPresses();
  keepOffline();
}

start().catch((error) => {
  console.error(error);
  document.body.replaceChildren(failure((w) => w.unsupported));
});
