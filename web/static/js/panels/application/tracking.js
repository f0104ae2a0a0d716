// The plant over time: beside each run's model of it, or under each run's control.
import { drawLine } from "../../chart/shapes.js";
import {
  Canvas,
  clamp,
  clipTo,
  colour,
  drawAxes,
  formatNumber,
  html,
  RunMark,
  runColour,
  runDash,
  runName,
  Segmented,
  styleOf,
  t,
  textSize,
  useLab,
  useOption,
  useRef,
  useView,
} from "../../kit.js";
import { RunEpoch } from "../../lab/answer-epoch.js";

/** @typedef {import("../../chart/axes.js").Plot} Plot */

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {(number | null)[]} values one for each step @param {number} [style] a run's */
function drawSignal(g, plot, values, style) {
  const points = values.map((value, k) => [plot.x(k), clamp(plot.y(value ?? Number.NaN), -1e4, 1e4)]);
  const [ink, width] = style === undefined ? [colour("edge"), 5] : [runColour(style), 1.6];
  clipTo(g, plot);
  drawLine(g, points, ink, width, runDash(style ?? 0, 1.6));
  g.restore();
}

/** @param {{problem: string}} props */
export function Tracking({ problem }) {
  const lab = useLab();
  const [signal, setSignal] = useOption("application.signal", lab.plan.application.signal);
  const [free, setFree] = useOption("application.free", lab.plan.application.free);
  const view = useView("application.tracking", { signal, free });
  const shown = useRef(/** @type {Plot | null} */ (null));
  const steering = problem === "plant-inverse";
  // Just after a change of problem, the charts may still be the old one's.
  const data = view.data?.steering === steering ? view.data : null;
  const runs = data?.runs.slice(0, lab.plan.runs.length) ?? [];
  const wanted = data && t(data.wantedName);
  const about = view.error ?? data?.about;

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    if (!data) return;
    const em = textSize();
    const x = { min: 0, max: data.wanted.length - 1, whole: true };
    const split = Math.round((height - 3 * em) * 0.63);
    const left = em * 4;
    const upper = drawAxes(g, width, split, {
      x: { ...x, format: () => "" },
      y: { min: -data.outputReach, max: data.outputReach, label: t("application.output"), grid: true },
      margin: { left, bottom: em / 2 },
    });
    const lower = drawAxes(g, width, height, {
      x: { ...x, label: t("application.time") },
      y: { min: -data.inputReach, max: data.inputReach, label: t("application.input"), grid: true },
      margin: { left, top: split + em / 2 },
    });
    shown.current = upper;
    drawSignal(g, upper, data.wanted);
    if (!steering) drawSignal(g, lower, runs[0].input);
    for (const [run, { got, input }] of [...runs.entries()].reverse()) {
      drawSignal(g, upper, got, styleOf(lab, run));
      if (steering) drawSignal(g, lower, input, styleOf(lab, run));
    }
  }
  /** @param {number} across */
  function hover(across) {
    const k = Math.round(shown.current?.x.invert(across) ?? -1);
    if (data?.wanted[k] === undefined) return null;
    const lines = runs.map(({ got }, run) => `${runName(lab, run)}: ${formatNumber(got[k])}`);
    return [`k = ${k}`, `${wanted}: ${formatNumber(data.wanted[k])}`, ...lines].join("\n");
  }

  return html`<div class="row small">
      <${Segmented} name="signal" label=${t("application.signal")} value=${signal} onChange=${setSignal}
        options=${["sines", "steps"].map((value) => ({ value, label: t(`application.${value}`) }))} />
      ${
        !steering &&
        html`<${Segmented} name="free" label=${t("application.feedback")} value=${free} onChange=${setFree}
          options=${[true, false].map((value) => ({ value, label: t(value ? "application.free" : "application.one-step") }))} />`
      }
      <span class="maths muted">y(k+1) = y(k) / (1 + y(k)²) + u(k)³</span>
    </div>
    <${Canvas} draw=${draw} deps=${[data, runs.length]} hover=${hover} label=${t(`application.title.${problem}`)} />
    <div class="application-key small">
      <span><i />${wanted}</span>
      ${runs.map(
        ({ rmse }, run) =>
          html`<span><${RunMark} run=${run} /> ${runName(lab, run)} <span class="muted">RMSE <b data-name="rmse-${run}">${formatNumber(rmse)}</b></span> <${RunEpoch} run=${run} /></span>`,
      )}
    </div>
    <p class="small muted">${about && t(about)}</p>`;
}
