// The surface from above, or the curve over one weight, with the runs on it.
import {
  clipTo,
  html,
  IconButton,
  Lazy,
  look,
  Menu,
  pointerAt,
  t,
  textSize,
  useCanvas,
  useExtras,
  useFrame,
  useLab,
  useOption,
  useRef,
  useSignal,
  useView,
} from "../../kit.js";
import { useMore } from "../../lab/folds.js";
import { Slot } from "../../lab/slot.js";
import { drawBar, drawCurve, drawFrame, drawLines, drawShading, heightOnCurve, placePlot } from "./grid.js";
import { drawLabels, markFeatures } from "./labels.js";
import { axesOf, drawEnds, drawTrails, inPixels, trailsOf, weightsAt, within } from "./paths.js";
import { Probed } from "./probe.js";
import { drawStart, moveStart, StartHandle, startOf } from "./start.js";
import { useGestures, useWindow, zoomed } from "./window.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./grid.js").Plot} Plot
 * @typedef {import("./grid.js").Window} Window
 * @typedef {(g: CanvasRenderingContext2D, plot: Plot, grid: Grid) => void} Layer clipped to the plot
 * @typedef {{plot?: Plot, window?: Window}} Shown what is on the canvas now, for pointers
 *
 * @typedef {object} ContourProps
 * @property {boolean} [steepness] shades by the gradient's length
 * @property {Layer} [overlay] goes over the paths
 * @property {boolean} [paths] false leaves out the runs
 * @property {(x: number, y: number) => string | undefined} [hover] a line to add to the tooltip, at these weights
 * @property {(x: number, y: number) => void} [onPick] a click, at these weights
 * @property {import("../../base/preact.js").Children} [tools] stand at the end of the row of buttons
 */

/** @param {ContourProps} props */
export function Contour(props) {
  const { steepness = false, onPick } = props;
  const lab = useLab();
  const { window, asked, move, home } = useWindow();
  const view = useView("surface", { dark: useSignal(look).dark, steepness, window: asked });
  const grid = view.data && view.data.names.length === axesOf(lab.plan).length ? view.data : null;
  const shown = useRef(/** @type {Shown} */ ({})).current;
  const [equal, setEqual] = useOption("surface.equal", grid?.equal ?? false);
  const framed = { x: window.x, y: grid?.curveRange ?? window.y };
  /** @param {number} width @param {number} height */
  const place = (width, height) => placePlot(width, height, framed, grid?.curve ? null : grid, equal && !grid?.curve);

  const canvas = useCanvas(
    (g, width, height) => {
      if (!grid) return;
      const plot = place(width, height);
      Object.assign(shown, { plot, window });
      drawFrame(g, width, height, plot, framed, grid);
      if (grid.curve) return drawCurve(g, plot, grid);
      drawShading(g, plot, grid.window, view.images[0]);
      drawBar(g, plot, grid);
      drawLines(g, plot, grid);
    },
    [grid, equal, ...window.x, ...window.y],
  );

  const more = useMore().open;
  const gestures = useGestures(shown, move, (pixel) => {
    const at = weightsAt(shown.plot, pixel);
    if (at) onPick?.(at[0], at[1]);
  });
  /** @param {MouseEvent} event */
  function placeStart(event) {
    const at = weightsAt(shown.plot, pointerAt(event));
    if (at && !onPick && lab.allows("start")) moveStart(lab, at);
  }

  if (view.error) return html`<p class="notice">${t(view.error)}</p>`;
  const label =
    grid &&
    t("surface.picture", {
      quantity: t(steepness ? "surface.slope" : grid.quantity),
      axes: grid.names.map((name) => t(name)).join(", "),
    });
  /** @param {PointerEvent} event */
  const pointedAt = (event) =>
    event.buttons || event.target !== canvas.current ? null : weightsAt(shown.plot, pointerAt(event));
  return html`<div class="surface-box"><${Probed} grid=${grid} final=${view.final} weightsAt=${pointedAt} window=${window} hover=${props.hover}>
    <canvas ref=${canvas} class="surface-grid" role="img" aria-label=${label ?? t("surface.title")} onDblClick=${placeStart} ...${gestures}
      tabIndex=${more ? 0 : undefined} />
    ${grid && props.paths !== false && html`<${Slot} name="surface-layer" grid=${grid} place=${place} />`}
    ${grid && html`<${Runs} ...${props} grid=${grid} place=${place} shown=${shown} />`}
    ${grid && !view.final && html`<span class="surface-refining">${t("surface.refining")}</span>`}
  <//><${Tools} window=${window} move=${move} home=${home} equal=${equal} setEqual=${setEqual}>${props.tools}<//></div>`;
}

/**
 * All that moves, on a canvas of its own.
 * @param {ContourProps & {grid: Grid, shown: Shown, place: (width: number, height: number) => Plot}} props
 */
function Runs({ grid, place, shown, overlay, paths = true }) {
  const lab = useLab();
  const frame = useFrame();
  useExtras("shadow");
  const handle = useRef(/** @type {HTMLElement | null} */ (null));
  const memory = useRef(new Map()).current;
  const start = startOf(lab);

  const canvas = useCanvas((g, width, height) => {
    const plot = place(width, height);
    /** @param {number[]} point */
    const toPixels = ([x, y]) => [plot.x(x), plot.y(grid.curve ? heightOnCurve(grid, x) : y)];
    const trails = (paths ? trailsOf(lab.plan, frame) : []).map((trail) =>
      inPixels(plot, grid.curve ? { ...trail, points: onCurve(grid, trail.points) } : trail),
    );
    const labels = markFeatures(g, plot, grid.features, toPixels, start);
    clipTo(g, plot);
    drawTrails(g, plot, trails);
    g.restore();
    if (start && within(plot, toPixels(start))) drawStart(g, toPixels(start));
    drawEnds(g, plot, trails);
    clipTo(g, plot);
    overlay?.(g, plot, grid);
    g.restore();
    if (start && handle.current) {
      const at = toPixels(start);
      handle.current.hidden = !within(plot, at);
      handle.current.style.transform = `translate(${at[0]}px, ${at[1]}px)`;
      const text = t(lab.allows("start") ? "surface.dragStart" : "surface.start");
      if (within(plot, at)) labels.unshift({ text, at, gap: textSize() * 1.1 });
    }
    g.canvas.dataset.labels = drawLabels(g, plot, labels, trails, memory).join("|");
  });
  return html`<canvas ref=${canvas} class="surface-runs" aria-hidden="true" />
    ${start && html`<${StartHandle} start=${start} shown=${shown} handle=${handle} />`}`;
}

/** Sets points on a curve; one beyond its ends keeps the height of the nearer end. @param {Grid} grid @param {number[][]} points */
function onCurve(grid, points) {
  const [low, high] = grid.window.x;
  return points.map(([x]) => [x, heightOnCurve(grid, Math.min(high, Math.max(low, x)))]);
}

const axesMenu = { load: () => import("./axes.js") };

/** The buttons under the contour. @param {{window: Window, home?: Window, move: (window: Window) => void, equal: boolean, setEqual: (equal: boolean) => void,
 *   children?: import("../../base/preact.js").Children}} props */
function Tools({ window, home, move, equal, setEqual, children }) {
  const lab = useLab();
  const more = useMore().open;
  function fit() {
    // A run that has left for infinity counts only while it was near.
    const near = zoomed(home ?? window, 20);
    const points = trailsOf(lab.plan, lab.frame).flatMap((trail) => trail.points);
    const [x, y] = [near.x, near.y].map(([low, high], axis) => {
      const values = points.map((point) => point[axis]).filter((value) => value >= low && value <= high);
      return [values.reduce((a, b) => Math.min(a, b), high), values.reduce((a, b) => Math.max(a, b), low)];
    });
    const room = 0.2 * Math.max(x[1] - x[0], y[1] - y[0]);
    move({ x: [x[0] - room, x[1] + room], y: [y[0] - room, y[1] + room] });
  }
  return html`<div class="surface-tools">
    ${
      more &&
      !lab.readOnly &&
      html`<${Menu} name="axes" label=${t("surface.axes")}><${Lazy} part=${axesMenu} window=${window} move=${move} equal=${equal} setEqual=${setEqual} /><//>`
    }
    ${
      more &&
      html`<${IconButton} icon="plus" name="zoom-in" label=${t("surface.zoomIn")} onClick=${() => move(zoomed(window, 2 / 3))} />
        <${IconButton} icon="minus" name="zoom-out" label=${t("surface.zoomOut")} onClick=${() => move(zoomed(window, 1.5))} />
        <${IconButton} icon="fit" name="fit" label=${t("surface.fit")} onClick=${fit} />`
    }
    ${home && html`<${IconButton} icon="reset" name="home" label=${t("surface.home")} onClick=${() => move(home)} />`}
    ${children}
  </div>`;
}
