// `ricochet-robot/board` defines <ricochet-board>. On a server, or in a DOM that is only simulated,
// it does nothing, and the element's children stay in its place.

import { elementClass } from "./element.js";

const canShow =
  globalThis.customElements && globalThis.ResizeObserver && "adoptedStyleSheets" in document;
if (canShow && !customElements.get("ricochet-board")) {
  customElements.define("ricochet-board", elementClass());
}
