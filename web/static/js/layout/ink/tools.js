// Present mode's pen and pointer.
import { html, t, useLayoutEffect, useState } from "../../kit.js";
import { actionOf } from "../../ui/keys.js";
import { areas, strokeOf } from "./anchors.js";
import { drawing } from "./drawing.js";
import InkLayer from "./layer.js";

/** @typedef {import("../../lab/store.js").LabStore} LabStore */

/** A room takes no more. A longer line goes on as a new stroke, and the oldest strokes make way. */
const [mostPoints, mostStrokes] = [400, 200];

const icons = {
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  pointer: "M12 11a1 1 0 1 0 0 2a1 1 0 1 0 0-2M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14",
  erase: "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7",
};

/** @param {Partial<import("./drawing.js").Drawing>} change */
const draw = (change) => drawing.set({ ...drawing.value, ...change });
const erase = () => draw({ strokes: [] });

/** The area that an event is in, unless it is on a control, which goes on working. @param {Event} event */
function areaOf({ target }) {
  if (
    !(target instanceof Element) ||
    target.closest("dialog, button:not(.choice, .surface-start), a, input, select, summary")
  )
    return null;
  return target.closest(areas);
}

/** @param {LabStore} lab @param {AbortSignal} signal */
function listenAsPen(lab, signal) {
  /** @type {{id: number, area: Element, points: number[][], stroke?: Go.room.Stroke} | null} */
  let line = null;
  /** @param {PointerEvent} event */
  function extend({ pointerId, clientX: x, clientY: y }) {
    if (line?.id !== pointerId) return;
    const last = line.points.at(-1);
    if (last && Math.hypot(x - last[0], y - last[1]) < 3) return;
    if (last && line.points.length === mostPoints) Object.assign(line, { points: [last], stroke: undefined });
    line.points.push([x, y]);
    let others = drawing.value.strokes.filter((stroke) => stroke !== line?.stroke);
    if (others.length >= mostStrokes) others = others.slice(mostStrokes / 4);
    line.stroke = strokeOf(line.area, lab, line.points);
    draw({ strokes: line.stroke ? [...others, line.stroke] : others });
  }
  /** The pictures must not be dragged, zoomed or clicked by the pen. @param {Event} event */
  function intercept(event) {
    const area = areaOf(event);
    if (area) event.stopPropagation();
    if (area && event.cancelable) event.preventDefault();
    return area;
  }
  /** @param {PointerEvent} event */
  function begin(event) {
    const area = event.button === 0 && event.isPrimary && intercept(event);
    if (!area) return;
    line = { id: event.pointerId, area, points: [] };
    extend(event);
  }
  const options = { signal, capture: true };
  addEventListener("pointerdown", begin, options);
  addEventListener("pointermove", extend, options);
  for (const type of ["pointermove", "click", "dblclick", "dragstart"]) addEventListener(type, intercept, options);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (line = null), options);
}

/** @param {LabStore} lab @param {AbortSignal} signal */
function listenAsPointer(lab, signal) {
  const hide = () => drawing.value.pointer && draw({ pointer: undefined });
  /** @param {PointerEvent} event */
  function move({ target, clientX, clientY }) {
    const area = target instanceof Element && target.closest(areas);
    if (area) draw({ pointer: strokeOf(area, lab, [[clientX, clientY]]) });
    else hide();
  }
  addEventListener("pointermove", move, { signal, capture: true });
  document.documentElement.addEventListener("pointerleave", hide, { signal });
  signal.addEventListener("abort", hide);
}

/** Differs when the pictures are of something else. @param {LabStore} lab */
const subjectOf = ({ plan, experiment: { function: formula, network, surface } }) =>
  JSON.stringify([plan.data?.key, formula?.formula, network?.hidden, surface?.x, surface?.y]);

/** The tool stays in hand from one step to the next. @param {{lab: LabStore | null}} props */
export default function InkTools({ lab }) {
  const [tool, setTool] = useState("");
  /** @param {string} name */
  const toggle = (name) => setTool((held) => (held === name ? "" : name));
  const actions = { pen: () => toggle("pen"), pointer: () => toggle("pointer"), erase };
  useLayoutEffect(() => erase, [lab, lab?.plan && subjectOf(lab)]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    /** @param {KeyboardEvent} event */
    function press(event) {
      if (/** @type {Element} */ (event.target).closest("dialog, .menu, select, textarea, input:not([type=range])"))
        return;
      const name = actionOf("present", event);
      if (name === "undo") draw({ strokes: drawing.value.strokes.slice(0, -1) });
      else if (name && !event.repeat) ({ ...actions, drop: () => setTool("") })[name]();
    }
    addEventListener("keydown", press, listening);
    if (tool && lab) (tool === "pen" ? listenAsPen : listenAsPointer)(lab, listening.signal);
    document.documentElement.dataset.ink = tool;
    return () => {
      listening.abort();
      delete document.documentElement.dataset.ink;
    };
  }, [lab, tool]);

  if (!lab) return null;
  return html`<span class="ink-tools" role="group" aria-label=${t("ink.tools")}>
      ${Object.entries(actions).map(
        ([
          name,
          action,
        ]) => html`<button type="button" name=${name} aria-label=${t(`ink.${name}`)} title=${t(`ink.${name}`)}
          aria-pressed=${name === "erase" ? undefined : name === tool} onClick=${action}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${icons[/** @type {keyof typeof icons} */ (name)]} /></svg>
        </button>`,
      )}
    </span>
    <${InkLayer} drawing=${drawing} lab=${lab} />`;
}
