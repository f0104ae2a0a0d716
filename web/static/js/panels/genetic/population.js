// Genetic populations over the contour or the curve.
import {
  clipTo,
  drawLabel,
  drawMarker,
  html,
  runColour,
  runName,
  styleOf,
  t,
  textSize,
  useCanvas,
  useLab,
  useView,
} from "../../kit.js";
import { heightOnCurve } from "../surface/grid.js";

/** @typedef {{ground: import("../surface/grid.js").Ground, place: (width: number, height: number) => import("../../chart/axes.js").Plot}} Props */

/** @param {Props & {run: number}} props */
function Cloud({ run, ground, place }) {
  const lab = useLab();
  /** @type {number[][]} each x, y and the number of individuals there */
  const spots = useView("population", { run }).data ?? [];
  const style = styleOf(lab, run);
  const canvas = useCanvas((g, width, height) => {
    const plot = place(width, height);
    const em = textSize();
    const marks = spots.map(([x, y, count]) => [plot.x(x), plot.y(ground.curve ? heightOnCurve(ground, x) : y), count]);
    clipTo(g, plot, em / 2);
    g.globalAlpha = 0.6;
    const radius = em * (spots.length > 60 ? 0.22 : 0.36);
    for (const [x, y, count] of marks)
      drawMarker(g, style, x, y, radius * Math.min(2.6, count ** 0.4), runColour(style), 1.5);
    g.globalAlpha = 1;
    // Copies hide one another, so the largest heap says how many it holds.
    const [x, y, count] = [...marks].sort((a, b) => b[2] - a[2])[0] ?? [];
    if (count > 2)
      drawLabel(g, `×${count}`, x - em, y + em * 0.2, { align: "right", fill: runColour(style), weight: 500 });
    g.restore();
  });
  const count = spots.reduce((sum, spot) => sum + spot[2], 0);
  return html`<canvas ref=${canvas} class="population" role="img" data-run=${run}
    aria-label=${t("genetic.cloud", { name: runName(lab, run), individuals: count, places: spots.length })} />`;
}

/** @param {Props} props */
export default function Populations(props) {
  const { plan } = useLab();
  return plan.document.runs.map(
    ({ algorithm, search }, run) =>
      (algorithm === "genetic" || search) &&
      plan.runs[run].onSurface &&
      html`<${Cloud} key=${run} run=${run} ...${props} />`,
  );
}
