import { useLayoutEffect } from "../base/preact.js";
import { actionOf } from "../ui/keys.js";

/** @typedef {import("./store.js").LabStore} LabStore */

/** Epochs a second; 0 is flat out. */
export const speeds = [1, 3, 10, 30, 60, 200, 1000, 5000, 0];

/** @param {LabStore} lab */
export const isRunning = (lab) => lab.playing && !lab.frame.ended;

/** @param {LabStore} lab */
export const togglePlay = (lab) => (isRunning(lab) ? lab.pause() : lab.play());

/** Pauses at an epoch. @param {LabStore} lab @param {number} epoch */
export function goTo(lab, epoch) {
  if (lab.playing) lab.pause();
  lab.seek(epoch);
}

/** @param {LabStore} lab @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionFor(lab, event) {
  const finite = speeds.filter(Boolean);
  const [name, run, stride] = [actionOf("lab", event), +event.key, event.shiftKey ? 10 : 1];
  if (!name || name === "shrink" || (lab.readOnly && name !== "run")) return;
  return {
    play: () => togglePlay(lab),
    on: () => lab.step(stride),
    back: () => lab.step(-stride),
    first: () => goTo(lab, 0),
    last: () => goTo(lab, lab.frame.last),
    faster: () => lab.setSpeed((lab.speed && finite.find((speed) => speed > lab.speed)) || 0),
    slower: () => lab.setSpeed(finite.findLast((speed) => !lab.speed || speed < lab.speed) ?? 1),
    run: () => run <= lab.plan.runs.length && lab.choose(run - 1),
  }[name];
}

/** Works the transport from the keyboard, wherever the focused control has no use for the key. @param {LabStore} lab @param {boolean} on */
export function useKeys(lab, on) {
  useLayoutEffect(() => {
    // A button that was clicked, not tabbed to, leaves Space to the transport.
    let clicked = false;
    /** @param {KeyboardEvent} event */
    function press(event) {
      const target = /** @type {HTMLElement} */ (event.target);
      if (event.key === "Tab") clicked = false;
      if (!lab.plan || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (target.closest("dialog, .menu, select, textarea, input:not([type=range])")) return;
      if (actionOf("lab", event) === "shrink" && lab.enlarged) lab.update({ enlarged: "" });
      const pressable = event.key === " " && target.closest("button, summary, [role=button]");
      const sliding = event.key.length > 1 && target.closest("input");
      const action = on && !sliding && (clicked || !pressable) && actionFor(lab, event);
      if (!action) return;
      event.preventDefault();
      if (pressable) target.blur();
      action();
    }
    const listening = new AbortController();
    addEventListener("keydown", press, listening);
    addEventListener("pointerdown", () => (clicked = true), listening);
    return () => listening.abort();
  }, [lab, on]);
}
