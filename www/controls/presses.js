// A press must reach what was under it when the visitor aimed.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 24;

let isPressed = false;

/**
 * Runs `action` once the present press, if any, has made its click. A change of layout any sooner
 * would put something else under the pointer.
 * @param {() => void} action
 */
export function afterPress(action) {
  if (!isPressed) return void setTimeout(action);
  const released = new AbortController();
  const release = () => {
    released.abort();
    setTimeout(action);
  };
  addEventListener("pointerup", release, { signal: released.signal });
  addEventListener("pointercancel", release, { signal: released.signal });
}

/**
 * A button with `data-single` goes away, or turns into another, when it is pressed. The second half
 * of a double click on it is dropped.
 */
function dropSecondClicks() {
  /** @type {{ click: MouseEvent, button: Element, label: string | null } | undefined} */
  let first;
  let isDropping = false;

  /** @param {MouseEvent} event */
  const buttonOf = ({ target }) =>
    target instanceof Element ? target.closest("[data-single]") : null;

  /** @param {PointerEvent} press */
  function isSecondHalf(press) {
    if (!first) return false;
    const { click, button, label } = first;
    const distance = Math.hypot(press.clientX - click.clientX, press.clientY - click.clientY);
    const isSoon = press.timeStamp - click.timeStamp < DOUBLE_CLICK_MS;
    const isUnchanged = buttonOf(press) === button && button.textContent === label;
    return isSoon && distance < DOUBLE_CLICK_PIXELS && !isUnchanged;
  }

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} press */
  function onPress(press) {
    isDropping = isSecondHalf(press);
    if (isDropping) drop(press);
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    // A click by the keyboard has no count.
    if (click.detail === 0) return;
    if (isDropping) return drop(click);
    const button = buttonOf(click);
    first = button ? { click, button, label: button.textContent } : undefined;
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", (event) => isDropping && drop(event), true);
  addEventListener("click", onClick, true);
}

export function listenToPresses() {
  /** @param {PointerEvent} event */
  const follow = ({ type, button, target }) => {
    // A list or a menu that the press opens takes its release too.
    isPressed = type === "pointerdown" && button === 0 && !(target instanceof HTMLSelectElement);
  };
  addEventListener("pointerdown", follow, true);
  addEventListener("pointerup", follow, true);
  addEventListener("pointercancel", follow, true);
  dropSecondClicks();
}
