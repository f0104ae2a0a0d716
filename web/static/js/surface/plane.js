// The error over the plane of the paths' two principal components.
import {
  Canvas,
  clipTo,
  formatNumber,
  html,
  look,
  pointerAt,
  RunMark,
  runName,
  t,
  textSize,
  useLab,
  useRef,
  useSignal,
  useView,
} from "../kit.js";
import { drawBar, drawFrame, drawLines, drawShading, placePlot } from "./ground.js";
import { drawLabels } from "./labels.js";
import { Notices } from "./notices.js";
import { drawEnds, drawTrails, inPixels, within } from "./paths.js";
import { Probe, usePointed } from "./probe.js";

/** @typedef {import("./paths.js").Trail & {true: number, under: number}} PlaneTrail */

export default function Plane() {
  const lab = useLab();
  const { data, images, error, final } = useView("surface-plane", { dark: useSignal(look).dark });
  const shown = useRef(/** @type {import("./ground.js").Plot | null} */ (null));
  const memory = useRef(new Map()).current;
  const pointed = usePointed();
  if (!data) return html`<p class="notice">${t(error ?? "surface.refining")}</p>`;
  /** @type {PlaneTrail[]} */
  const trails = data.trails.filter((/** @type {PlaneTrail} */ trail) => trail.run < lab.plan.runs.length);

  /** @type {import("../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const plot = placePlot(width, height, data.window, true);
    shown.current = plot;
    drawFrame(g, width, height, plot, data.window, data);
    drawShading(g, plot, data.window, images[0]);
    drawLines(g, plot, data);
    drawBar(g, plot, data);
    const drawn = trails.map((trail) => inPixels(plot, trail));
    clipTo(g, plot);
    drawTrails(g, plot, drawn);
    g.restore();
    drawEnds(g, plot, drawn);
    const starts = drawn
      .slice(0, 1)
      .map(({ points }) => ({ text: t("surface.start"), at: points[0], gap: textSize() / 2 }));
    drawLabels(g, plot, starts, drawn, memory);
  }
  /** @param {PointerEvent} event */
  function point(event) {
    const [plot, { x, y }] = [shown.current, pointerAt(event)];
    pointed.current(event, plot && within(plot, [x, y]) ? [plot.x.invert(x), plot.y.invert(y)] : null);
  }

  return html`<div class="surface-beside" aria-busy=${!final}>
      <${Canvas} draw=${draw} deps=${[data]} label=${t("surface.planeTitle")}
        onPointerMove=${point} onPointerLeave=${() => pointed.current(null, null)} />
      <${Probe} plane ground=${data} window=${data.window} pointed=${pointed} />
      <table class="surface-errors">
        <tr><th scope="col"><span class="visually-hidden">${t("surface.run")}</span></th><th scope="col">${t("surface.trueError")}</th><th scope="col">${t("surface.planeError")}</th></tr>
        ${trails.map(
          (trail) => html`<tr title=${runName(lab, trail.run)}>
            <th scope="row"><${RunMark} run=${trail.run} /><span class="visually-hidden">${runName(lab, trail.run)}</span></th>
            <td>${formatNumber(trail.true)}</td><td>${formatNumber(trail.under)}</td>
          </tr>`,
        )}
      </table>
    </div>
    <p class="surface-note" data-name="variance">${t("surface.variance", { percent: data.percent })}</p>
    <${Notices} shadows=${false} />`;
}
