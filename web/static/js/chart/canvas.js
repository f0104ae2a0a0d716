import { look } from "../base/look.js";
import { html, useLayoutEffect, useRef } from "../base/preact.js";
import { hideTooltip, showTooltip } from "./tooltip.js";

/** @typedef {(g: CanvasRenderingContext2D, width: number, height: number) => void} Draw in CSS pixels */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {((value: number) => number) & {invert: (pixel: number) => number}} Scale */

/** Where each canvas has its plots, for the pen. @type {WeakMap<Element, {plot: Box & {x?: Scale, y?: Scale}, shift: number}[]>} */
export const plotsOn = new WeakMap();

/** Where each canvas has its labels, so that others keep clear of them. @type {WeakMap<Element, Box[]>} */
export const labelsOn = new WeakMap();

/**
 * Says where a picture lies on its canvas: by its axes, or by a box that it is stretched with. drawAxes does so itself.
 * @template {Box} Placed
 * @param {CanvasRenderingContext2D} g
 * @param {Placed} plot
 */
export function notePlot(g, plot) {
  const { a: zoom, e: shift } = g.getTransform();
  plotsOn.get(g.canvas)?.push({ plot, shift: shift / zoom });
  return plot;
}

/**
 * Keeps a canvas sharp and drawn: after a change of `deps` (every render without them), size or theme.
 * The style sheet must give the canvas its size.
 * @param {Draw} draw
 * @param {unknown[]} [deps]
 */
export function useCanvas(draw, deps) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const state = useRef({ draw, width: 0, height: 0, stop: () => {}, canvas: ref.current }).current;
  state.draw = draw;

  function paint() {
    const { canvas, width, height } = state;
    const g = canvas?.getContext("2d");
    if (!canvas || !g || width < 1 || height < 1) return;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    g.setTransform(across / width, 0, 0, down / height, 0, 0);
    g.clearRect(0, 0, width, height);
    plotsOn.set(canvas, []);
    labelsOn.set(canvas, []);
    g.save();
    state.draw(g, width, height);
    g.restore();
  }

  // The element may appear later than the hook, or be replaced.
  useLayoutEffect(() => {
    if (state.canvas === ref.current) return;
    state.stop();
    state.canvas = ref.current;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      Object.assign(state, { width: contentRect.width, height: contentRect.height });
      paint();
    });
    if (state.canvas) observer.observe(state.canvas);
    state.stop = () => observer.disconnect();
  });
  useLayoutEffect(() => look.listen(paint), []);
  useLayoutEffect(() => () => state.stop(), []);
  useLayoutEffect(paint, deps);
  return ref;
}

/** Where a pointer is on the element that listens, in CSS pixels. @param {MouseEvent} event */
export function pointerAt(event) {
  const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

/**
 * A canvas that fills its box. `label` says what it shows; `hover` gives the tooltip at a point.
 * Other properties go to the canvas element.
 * @param {{draw: Draw, deps?: unknown[], label: string, class?: string,
 *   hover?: (x: number, y: number) => import("../base/preact.js").Children} & Record<string, unknown>} props
 */
export function Canvas({ draw, deps, label, hover, class: extra = "", ...rest }) {
  const ref = useCanvas(draw, deps);
  useLayoutEffect(() => hideTooltip, []);
  /** @param {PointerEvent} event */
  function move(event) {
    const { x, y } = pointerAt(event);
    if (hover) showTooltip(event, hover(x, y));
  }
  return html`<div class="canvas ${extra}" onPointerMove=${move} onPointerLeave=${hideTooltip}>
    <canvas ref=${ref} role="img" aria-label=${label} ...${rest} />
  </div>`;
}
