import {
  Canvas,
  drawAxes,
  findAlgorithm,
  font,
  formatCount,
  formatNumber,
  formatPercent,
  html,
  Marker,
  Panel,
  RunMark,
  runName,
  t,
  textSize,
  useExtras,
  useFrame,
  useLab,
  useOption,
  useRef,
} from "../kit.js";
import { curvesOf, errorRange, kindsOf, rowAt } from "./curves.js";
import { drawBest, drawCurves, drawEnds, drawGoals, drawSteering, marksOf } from "./draw.js";

/** @param {{along: "epoch" | "cost", log: boolean}} props */
function Chart({ along, log }) {
  const lab = useLab();
  const frame = useFrame();
  useExtras(...(along === "cost" ? [along] : []));
  const shown = useRef(/** @type {import("../chart/axes.js").Plot | null} */ (null));
  const { plan } = lab;
  const signed = Boolean(plan.document.function);
  const kinds = kindsOf(plan, frame);
  const curves = curvesOf(plan, frame, kinds, along);
  const training = curves.filter(({ kind }) => kind === kinds[0]);
  const stops = plan.runs.map((run) => run.stop.goal);
  const goals = [...new Set(stops)].filter((goal) => goal > 0 || (signed && !log && typeof goal === "number"));

  /** @param {number} run @param {boolean} brief the error alone */
  function describe(run, brief) {
    const { error, accuracy, rmse } = frame.runs[run];
    const beside = accuracy ? formatPercent(accuracy.training) : rmse && `RMSE ${formatNumber(rmse.training)}`;
    return [formatNumber(error, signed ? 5 : 3), !brief && beside].filter(Boolean).join(" · ");
  }

  /** @type {import("../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    g.font = font(1, 500);
    // Room for the widest figures that can come, so that the axes keep still.
    const room = (/** @type {string} */ text) => g.measureText(text).width + textSize() * 1.4;
    const error = signed ? "-0.000000" : "0.00e-00";
    const both = error + (frame.runs[0]?.accuracy ? " · 00.0%" : frame.runs[0]?.rmse ? " · RMSE 0.00e-00" : "");
    const brief = room(both) > width / 2;
    const plot = drawAxes(g, width, height, {
      x: { min: 0, max: Math.max(10, ...curves.map(({ end }) => end.x)), whole: true, label: t(`page.${along}-axis`) },
      y: { ...errorRange(curves, { log, goals, signed }), log, grid: true },
      margin: { right: room(brief ? error : both) },
    });
    shown.current = plot;
    drawCurves(g, plot, curves);
    drawGoals(g, plot, goals);
    for (const curve of curves.filter(({ kind }) => kind.column === "validation")) {
      const { best, history } = frame.runs[curve.run];
      if (best) drawBest(g, plot, curve, rowAt(history.epoch, best.epoch));
    }
    for (const curve of training) {
      const { changes, algorithm } = plan.document.runs[curve.run];
      if (changes)
        drawSteering(g, plot, curve, marksOf(changes, frame.runs[curve.run], findAlgorithm(algorithm)?.params ?? []));
    }
    drawEnds(g, plot, training, (run) => describe(run, brief));
  }

  /** @param {number} across */
  function hover(across) {
    const plot = shown.current;
    if (!plot || across < plot.left) return null;
    const place = Math.round(plot.x.invert(Math.min(across, plot.right)));
    const rows = training.map(({ run, style, x, end }) => {
      const past = place >= end.x;
      const row = rowAt(x, place);
      const cells = kinds.map((kind) => {
        const curve = curves.find((other) => other.run === run && other.kind === kind);
        return html`<td>${formatNumber(past ? curve?.end.y : curve?.y[row], 4)}</td>`;
      });
      return html`<tr><td><${Marker} style=${style} /> ${runName(lab, run)}</td><td>${formatCount(past ? end.x : x[row])}</td>${cells}</tr>`;
    });
    return html`<table class="table">
      <tr><th /><th>${t(`page.${along}`)}</th>${kinds.map(({ label }) => html`<th>${kinds.length > 1 ? label : t("page.error")}</th>`)}</tr>
      ${rows}
    </table>`;
  }

  return html`${
    kinds.length > 1 &&
    html`<div class="error-key small muted">
      ${kinds.map(
        ({ label, dash }) =>
          html`<span><svg viewBox="0 0 24 4" aria-hidden="true"><path d="M0 2H24" stroke-dasharray=${dash.join(" ")} /></svg>${label}</span>`,
      )}
      ${frame.runs.some((run) => run.best) && html`<span>○ ${t("page.lowest-validation")}</span>`}
    </div>`
  }
    <${Canvas} draw=${draw} deps=${[frame, plan, along, log]} label=${t("page.error-chart")} hover=${hover} />
    ${along === "cost" && html`<p class="error-weighting small muted">${t("page.cost-weighting")}</p>`}`;
}

/** Each run's present figures: under a large chart, and the text equivalent of a small one. */
function Figures() {
  const lab = useLab();
  const { runs } = useFrame();
  const sets = ["training", "validation", "test"].filter((set) => set === "training" || runs.some((run) => set in run));
  const columns = sets.flatMap((set) => {
    const name = sets.length === 1 ? "" : t(set === "training" ? "page.training-set" : `page.${set}`);
    /** @type {[string, (run: number) => string][]} */
    const measures = [[t("page.error"), (run) => formatNumber(runs[run][set === "training" ? "error" : set], 5)]];
    if (runs[0]?.accuracy) measures.push([t("page.accuracy"), (run) => formatPercent(runs[run].accuracy?.[set] ?? 0)]);
    if (runs[0]?.rmse) measures.push(["RMSE", (run) => formatNumber(runs[run].rmse?.[set], 4)]);
    return measures.map(([measure, cell]) => ({ title: [measure, name].filter(Boolean).join(" · "), cell }));
  });
  return html`<table class="table error-figures">
    <tr><th>${t("page.runs")}</th><th>${t("page.epoch")}</th>${columns.map(({ title }) => html`<th>${title}</th>`)}</tr>
    ${runs.map(
      ({ epoch }, run) => html`<tr data-run=${run}>
        <td><${RunMark} run=${run} /> ${runName(lab, run)}</td>
        <td>${formatCount(epoch)}</td>
        ${columns.map(({ cell }) => html`<td>${cell(run)}</td>`)}
      </tr>`,
    )}
  </table>`;
}

/** @param {{large: boolean}} props */
export default function ErrorPanel({ large }) {
  const { document } = useLab().plan;
  const typed = document.function;
  const [log, setLog] = useOption("error.log", !typed);
  const losses = new Set(document.runs.map((run) => run.loss ?? document.loss));
  const notes = typed
    ? []
    : [...[...losses].map((loss) => t(`loss.${loss}`)), document.data.scale !== "none" && t("page.scaled-units")];
  const tabs = ["epoch", "cost"].map((value) => ({ value, label: t(`page.by-${value}`) }));
  const tools = html`<button type="button" class="link small" name="log" title=${t("page.switch-axis")} onClick=${() => setLog(!log)}>
    ${t(log ? "page.log-axis" : "page.linear-axis")}
  </button>`;
  return html`<${Panel} name="error" title=${t(typed ? "page.value" : "page.error")} note=${notes.filter(Boolean).join(" · ")}
    tabs=${tabs} tools=${tools} summary=${!large && html`<${Figures} />`}>
    ${(/** @type {"epoch" | "cost"} */ along) =>
      html`<${Chart} along=${along} log=${log} />${large && html`<div class="error-table" tabindex="0"><${Figures} /></div>`}`}
  <//>`;
}
