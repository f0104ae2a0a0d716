// A close-up of the chosen run's last step, beside the surface.
import {
  Canvas,
  clipTo,
  colour,
  drawAxes,
  formatCount,
  formatNumber,
  html,
  IconButton,
  RunMark,
  runColour,
  runName,
  Select,
  scale,
  styleOf,
  t,
  useLab,
} from "../../kit.js";
import { curveRange, drawCurve, drawLines, drawShading } from "./grid.js";
import { drawLabels } from "./labels.js";
import { axesOf } from "./paths.js";
import { drawSketch, looks, markTrial, stroke } from "./step-sketch.js";

/**
 * @typedef {import("./step-sketch.js").Step} Step
 */

/**
 * Draws a step on the surface itself; `framed` adds a frame about what the close-up covers. It draws
 * nothing where the step does not lie on that surface.
 * @param {import("../../lab/store.js").LabStore} lab
 * @param {Step} step
 * @param {boolean} framed
 * @returns {import("./contour.js").Layer}
 */
export const stepOverlay =
  ({ plan }, step, framed) =>
  (g, plot) => {
    const { from, positions, window, run } = step;
    if (!from || !plan.runs[run]?.exact || `${positions}` !== `${axesOf(plan)}` || from.length < 2) return;
    /** @param {number[]} point */
    const toPixels = ([x, y]) => [plot.x(from[0] + x), plot.y(from[1] + y)];
    const [[left, bottom], [right, top]] = [0, 1].map((end) => toPixels([window.x[end], window.y[end]]));
    const grown = Math.max(0, 9 - (right - left) / 2);
    g.beginPath();
    g.rect(left - grown, top - grown, right - left + 2 * grown, bottom - top + 2 * grown);
    Object.assign(g, { strokeStyle: colour("soft"), lineWidth: 1 });
    if (framed) g.stroke();
    g.clip();
    if (right - left > 24) drawSketch(g, step, plan.runs[run].style, toPixels);
  };

/** @param {{step: Step, image?: ImageBitmap}} props */
function CloseUp({ step, image }) {
  const style = styleOf(useLab(), step.run);
  const { x } = step.window;
  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const y = step.curve ? curveRange(step.curve) : step.window.y;
    const box = { left: 0, top: 0, right: width, bottom: height, width, height };
    const plot = {
      ...box,
      x: scale({ min: x[0], max: x[1] }, 0, width),
      y: scale({ min: y[0], max: y[1] }, height, 0),
    };
    if (step.curve) drawCurve(g, plot, step);
    else if (image) drawShading(g, plot, step.window, image);
    if (!step.curve) drawLines(g, plot, step);
    clipTo(g, plot);
    const parabola = step.model?.curve ?? [];
    stroke(
      g,
      "model",
      parabola.map((change, i) => [(width * i) / (parabola.length - 1), plot.y(change)]),
    );
    const lane = step.curve ? height / 14 : 0;
    const level = Math.max(plot.y(0), 3 * lane);
    const labels = drawSketch(g, step, style, (point) => [plot.x(point[0]), lane ? level : plot.y(point[1])], lane);
    drawLabels(g, plot, labels, [{ points: [[0, 0], step.to].map((at) => [plot.x(at[0]), plot.y(at[1])]) }], new Map());
    g.restore();
  }
  return html`<${Canvas} class="step-picture surface-step-picture" draw=${draw} deps=${[step]} label=${t("surface.step.picture")} />`;
}

/** The error along the search line, with the trials numbered in order. @param {{step: Step}} props */
function SearchChart({ step: { search, trials, run } }) {
  const lab = useLab();
  if (!search) return null;
  const { reach, changes } = search;
  /** @type {import("../../chart/canvas.js").Draw} */
  const draw = (g, width, height) => {
    // The far end may climb a wall, which would flatten the dip.
    const [low, high] = curveRange(
      changes.map((change) => change && Math.min(change, 2 * Math.abs(Math.min(...changes)))),
    );
    const format = (/** @type {number} */ value) => formatNumber(value, 2);
    const plot = drawAxes(g, width, height, {
      x: { min: 0, max: reach, format },
      y: { min: low, max: high, format },
      margin: { right: 4 },
    });
    clipTo(g, plot, 4);
    stroke(
      g,
      "search",
      changes.map((change, i) => [plot.x((reach * i) / (changes.length - 1)), plot.y(change ?? high)]),
    );
    const labels = trials.map(({ length, accepted }, i) => {
      const at = [plot.x(length), plot.y(Math.min(high, search.trials[i] ?? high))];
      markTrial(g, at, false);
      g.fillStyle = runColour(styleOf(lab, run));
      if (accepted) g.fill();
      return { text: `${i + 1}`, at, gap: 6 };
    });
    drawLabels(g, plot, labels.reverse(), [], new Map());
    g.restore();
  };
  return html`<p class="muted">${t("surface.step.alongSearch")}</p>
    <${Canvas} class="step-search" draw=${draw} deps=${[search]} label=${t("surface.step.alongSearch")} />`;
}

/** Two numbers with enough digits to tell them apart. @param {number} from @param {number} to */
function change(from, to) {
  const digits = [3, 4, 5].find((n) => formatNumber(from, n) !== formatNumber(to, n)) ?? 3;
  return `${formatNumber(from, digits)} → ${formatNumber(to, digits)}`;
}

/** What happened, a line each. @param {Step} step */
function facts({ numbers, trials, errors, sizes, names, search, quantity, updates }) {
  const rejected = search ? [] : trials.filter(({ accepted }) => !accepted);
  const changed = {
    η: [numbers.rate, numbers.newRate],
    μ: [numbers.mu, numbers.newMu],
    λ: [numbers.lambda, numbers.newLambda],
  };
  const factors = { β: numbers.beta, γ: numbers.gamma, A: numbers.A, B: numbers.B };
  return [
    `${t(quantity)} ${change(errors[0], errors[1])}`,
    ...rejected
      .slice(-1)
      .map(({ error }) =>
        t("surface.step.rejected", { count: rejected.length, error: formatNumber(error ?? Number.POSITIVE_INFINITY) }),
      ),
    ...Object.entries(changed).map(([symbol, [from, to]]) => to !== undefined && `${symbol} ${change(from, to)}`),
    Object.entries(factors)
      .flatMap(([symbol, value]) => (value === undefined ? [] : `${symbol} = ${formatNumber(value)}`))
      .join(", "),
    numbers.restart && t("surface.step.restart"),
    updates.length > 0 && t("surface.step.updateCount", { count: updates.length }),
    ...(sizes
      ? names.map((name, axis) => `Δ ${name.args?.symbol ?? t(name)} ${change(sizes[0][axis], sizes[1][axis])}`)
      : []),
  ].filter(Boolean);
}

/** @param {{ink: string, dash?: number[], width?: number, text: string}} props */
const Key = ({ ink, dash = [], width = 1.8, text }) =>
  html`<li><svg viewBox="0 0 16 8" aria-hidden="true"><path d="M0 4h16" stroke="var(--${ink})" stroke-width=${width} stroke-dasharray=${dash.join(" ")} /></svg>${text}</li>`;

/**
 * @param {{view: import("../../lab/types.js").View, onClose: () => void}} props
 */
export function StepCard({ view, onClose }) {
  const lab = useLab();
  /** @type {Step | null} */
  const step = view.data;
  const options = lab.plan.runs.map((_, value) => ({ value, label: runName(lab, value) }));
  const trained = lab.plan.runs[lab.chosen].trained.length;
  const side = step && formatNumber(step.window.x[1] - step.window.x[0], 2);
  const where = trained <= 2 ? "closeUp" : step?.positions ? "onAxes" : "ownPlane";
  return html`<aside class="step surface-step" data-epoch=${step?.epoch} data-run=${step?.run} aria-label=${t("surface.step.title")} tabIndex="0">
    <div class="step-head">
      <${RunMark} run=${lab.chosen} />
      <${Select} name="step-run" label=${t("surface.run")} value=${lab.chosen} options=${options} onChange=${(/** @type {number} */ run) => lab.choose(run)} />
      <${IconButton} icon="download" name="download-step" label=${t("page.download", { title: t("surface.step.title") })}
        onClick=${() => lab.open("export", { panel: "surface", tab: "step" })} />
      <${IconButton} icon="close" name="close-step" label=${t("surface.step.close")} onClick=${onClose} />
    </div>
    ${view.error && html`<p class="muted">${t(view.error)}</p>`}
    ${
      step &&
      html`<${CloseUp} step=${step} image=${view.images[0]} />
      <div class="step-words surface-step-words">
        <p class="muted">${t(`surface.step.${where}`, { side, count: trained })}</p>
        <ul>
          <${Key} ink=${`run-${styleOf(lab, step.run) % 8}`} width=${3.2}
            text=${t(step.to.some((part) => part !== 0) ? "surface.step.taken" : "surface.step.stayed", { epoch: formatCount(step.epoch) })} />
          ${step.parts.map((part) => html`<${Key} ...${looks[part]} text=${t(`surface.step.${part}`)} />`)}
          ${facts(step).map((fact) => html`<li>${fact}</li>`)}
        </ul>
        <${SearchChart} step=${step} />
      </div>`
    }
  </aside>`;
}
