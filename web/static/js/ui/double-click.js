// A double click or double tap counts as one press, whatever the first click has put under the pointer.
// A button with `data-repeat` takes every click, for as long as it keeps its label.

const buttons = "button, a[href], summary, [role=button], [role=tab]";
const quickMs = 450;
const fingerPixels = 24;

/** The last click that counted. */
let last = { time: -Infinity, x: 0, y: 0, onButton: false, repeats: /** @type {string | null} */ (null) };
let byFinger = false;

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest(buttons) : null);

/** The label of a button that may be pressed repeatedly. @param {Element | null} button */
const repeatable = (button) =>
  button?.matches("[data-repeat]:not([data-repeat=false])")
    ? (button.getAttribute("aria-label") ?? button.textContent)
    : null;

/** @param {MouseEvent} event */
function continuesLast({ detail, timeStamp, clientX, clientY }) {
  const quick = timeStamp - last.time < quickMs;
  // Android also counts taps on neighbouring buttons as a double tap.
  if (Math.hypot(clientX - last.x, clientY - last.y) >= fingerPixels) return false;
  if (byFinger) return quick; // iOS does not count taps
  // The count may rise for as long as someone clicks steadily, which must not lock them out.
  return detail === 2 || (detail > 2 && quick);
}

/** @param {MouseEvent} event */
function filter(event) {
  if (event.detail === 0) return; // from the keyboard or a script
  const button = buttonOf(event);
  const repeats = repeatable(button);
  const meant = repeats !== null && repeats === last.repeats;
  if ((button || last.onButton) && !meant && continuesLast(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY, onButton: button !== null, repeats };
  }
}

export function ignoreDoubleClicks() {
  addEventListener("pointerdown", (event) => (byFinger = event.pointerType !== "mouse"), true);
  // The second press would also close a dialog that the first has opened, or move a slider in it.
  for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"])) addEventListener(type, filter, true);
  // Holding Enter clicks again and again.
  addEventListener(
    "keydown",
    (event) => {
      const button = buttonOf(event);
      if (event.repeat && event.key === "Enter" && button && repeatable(button) === null) event.preventDefault();
    },
    true,
  );
}
