import { useLayoutEffect, useRef } from "../../kit.js";
import { actionOf } from "../../ui/keys.js";

/**
 * Steps with the arrow keys, and with Page Up and Page Down, which is what a clicker sends.
 * @param {{forward: () => void, back: () => void}} moves
 */
export function useClicker(moves) {
  const latest = useRef(moves);
  latest.current = moves;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const target = /** @type {HTMLElement} */ (event.target);
      const move = actionOf("lesson", event);
      if (!move || event.defaultPrevented || event.shiftKey) return;
      // A clicker must go on working after a slider was touched; the arrows then belong to the slider.
      if (target.closest(event.key.startsWith("Page") ? "dialog" : "dialog, .menu, input, select, textarea")) return;
      event.preventDefault();
      if (!event.repeat) latest.current[move](); // a button held a moment too long would run on to the answer
    }
    // On the document, so that it comes before the lab's own keys.
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}
