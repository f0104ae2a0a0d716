// Genetic populations over the contour or the curve.
import {
  clipTo,
  drawMarker,
  findAlgorithm,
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
import { drawLabels } from "../surface/labels.js";

/** @typedef {{grid: import("../surface/grid.js").Grid, place: (width: number, height: number) => import("../../chart/axes.js").Plot}} Props */

/** @param {Props & {run: number}} props */
function Cloud({ run, grid, place }) {
  const lab = useLab();
  const { data } = useView("population", { run });
  const counts = data?.counts ?? [];
  const style = styleOf(lab, run);
  const canvas = useCanvas((g, width, height) => {
    if (!data) return;
    const plot = place(width, height);
    const em = textSize();
    /** @param {number} i */
    const at = (i) => [plot.x(data.x[i]), plot.y(grid.curve ? heightOnCurve(grid, data.x[i]) : data.y[i])];
    clipTo(g, plot, em / 2);
    g.globalAlpha = 0.6;
    const radius = em * (counts.length > 60 ? 0.22 : 0.36);
    for (const i of counts.keys()) {
      const [x, y] = at(i);
      drawMarker(g, style, x, y, radius * data.sizes[i], runColour(style), 1.5);
    }
    g.globalAlpha = 1;
    // Copies hide one another, so the largest heap says how many it holds.
    const most = Math.max(...counts);
    if (most > 2) {
      const label = { text: `×${most}`, at: at(counts.indexOf(most)), gap: em, fill: runColour(style) };
      drawLabels(g, plot, [label], [], new Map());
    }
    g.restore();
  });
  const count = counts.reduce((sum, copies) => sum + copies, 0);
  return html`<canvas ref=${canvas} class="genetic-population" role="img" data-run=${run}
    aria-label=${t("genetic.cloud", { name: runName(lab, run), individuals: count, places: counts.length })} />`;
}

/** @param {Props} props */
export default function Populations(props) {
  const { plan } = useLab();
  return plan.document.runs.map(
    ({ algorithm, search }, run) =>
      (findAlgorithm(algorithm)?.traits.population || search) &&
      plan.runs[run].onSurface &&
      html`<${Cloud} key=${run} run=${run} ...${props} />`,
  );
}
