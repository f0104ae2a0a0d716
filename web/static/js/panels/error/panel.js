import {
  Canvas,
  drawAxes,
  font,
  formatCount,
  formatNumber,
  html,
  Marker,
  Panel,
  runName,
  t,
  textSize,
  useExtras,
  useFrame,
  useLab,
  useOption,
  useRef,
  useState,
} from "../../kit.js";
import { useMore } from "../../lab/folds.js";
import { TargetChoice } from "../../lab/target.js";
import { curvesOf, kindsOf, rowAt } from "./curves.js";
import { drawBest, drawCurves, drawEnds, drawGoals, drawSteering, marksOf } from "./draw.js";
import { errorRange, goalLines } from "./rules.js";
import { Figures, measureOf } from "./scores.js";

/** @param {{along: "epoch" | "cost", log: boolean}} props */
function Chart({ along, log }) {
  const lab = useLab();
  const frame = useFrame();
  useExtras(...(along === "cost" ? [along] : []));
  const shown = useRef(/** @type {import("../../chart/axes.js").Plot | null} */ (null));
  const { plan } = lab;
  const signed = Boolean(plan.document.function);
  const kinds = kindsOf(plan, frame);
  const curves = curvesOf(plan, frame, kinds, along);
  const training = curves.filter(({ kind }) => kind === kinds[0]);
  const scale = { log, signed, goals: plan.runs.flatMap((run) => run.stop.goal ?? []) };

  const measure = measureOf(lab);
  const [scored, setScored] = useState(false);
  /** @param {number} epoch */
  const atBest = (epoch) => ` (○ ${formatCount(epoch)})`;

  /** @param {number} run @param {boolean} withScore */
  function describe(run, withScore) {
    const state = frame.runs[run];
    const error = formatNumber(state.error, signed ? 5 : 3);
    if (!measure || !withScore) return error;
    return `${error} · ${measure.prefix}${measure.format(state, "training")}${state.answer ? atBest(state.answerEpoch ?? 0) : ""}`;
  }

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    g.font = font(1, 500);
    /** Room for the widest figures that are likely to come, so that the axes keep still. @param {boolean} withScore */
    function room(withScore) {
      const early = plan.runs.some((run) => run.stop.patience);
      const score =
        withScore && measure ? ` · ${measure.prefix}${measure.widest}${early ? atBest(frame.last) : ""}` : "";
      const texts = [
        (signed ? "-0.0000e-00" : "0.00e-00") + score,
        ...training.map(({ run }) => describe(run, withScore)),
      ];
      return Math.max(...texts.map((text) => g.measureText(text).width)) + textSize() * 1.4;
    }
    const withScore = Boolean(measure) && room(true) <= width * 0.42;
    setScored(withScore);
    const plot = drawAxes(g, width, height, {
      x: { min: 0, max: Math.max(10, ...curves.map(({ end }) => end.x)), whole: true, label: t(`error.${along}-axis`) },
      y: { ...errorRange(curves, scale), log, grid: true },
      margin: { right: room(withScore) },
    });
    shown.current = plot;
    drawCurves(g, plot, curves);
    drawGoals(g, plot, goalLines(scale));
    for (const curve of curves.filter(({ kind }) => kind.column === "validation")) {
      const { best, history } = frame.runs[curve.run];
      if (best) drawBest(g, plot, curve, rowAt(history.epoch, best.epoch));
    }
    for (const curve of training) drawSteering(g, plot, curve, marksOf(plan, curve.run, frame.runs[curve.run]));
    drawEnds(g, plot, training, (run) => describe(run, withScore));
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
      <tr><th /><th>${t(along === "cost" ? "error.cost" : "page.epoch")}</th>${kinds.map(({ label }) => html`<th>${kinds.length > 1 ? label : t(signed ? "error.value" : "error.title")}</th>`)}</tr>
      ${rows}
    </table>`;
  }

  const key = kinds.map(
    ({ label, dash }) =>
      html`<span><svg viewBox="0 0 24 4" aria-hidden="true"><path d="M0 2H24" stroke-dasharray=${dash.join(" ")} /></svg>${label}</span>`,
  );
  const split = kinds.some(({ column }) => column === "validation" || column === "test");
  const heading = [t("error.end-error"), scored && measure?.heading].filter(Boolean).join(" · ");
  return html`<div class="error-key small muted">
      ${kinds.length > 1 && key}
      ${frame.runs.some((run) => run.best) && html`<span>○ ${t(frame.runs.some((run) => run.answer) ? "error.best-key" : "error.lowest-validation")}</span>`}
      ${(split || (scored && measure)) && html`<span data-name="figures">${heading}</span>`}
    </div>
    <${Canvas} draw=${draw} deps=${[frame, plan, along, log, measure?.name]} label=${t("error.chart")} hover=${hover} />
    ${along === "cost" && html`<p class="error-weighting small muted">${t("error.cost-weighting")}</p>`}`;
}

/** @param {{large: boolean}} props */
export default function ErrorPanel({ large }) {
  const { document, data } = useLab().plan;
  const typed = document.function;
  const [log, setLog] = useOption("error.log", !typed);
  const losses = new Set(document.runs.map((run) => run.loss ?? document.loss));
  // Classes have no units to scale.
  const scaled = !data?.classes && document.data?.scale !== "none";
  const notes = typed ? [] : [...[...losses].map((loss) => t(`loss.${loss}`)), scaled && t("error.scaled-units")];
  const tabs = ["epoch", "cost"].map((value) => ({ value, label: t(`error.by-${value}`) }));
  const axis = html`<button type="button" class="link small" name="log" title=${t("error.switch-axis")} onClick=${() => setLog(!log)}>
    ${t(log ? "error.log-axis" : "error.linear-axis")}
  </button>`;
  const tools = html`${large && html`<${TargetChoice} />`}${useMore().open && axis}`;
  return html`<${Panel} name="error" title=${t(typed ? "error.value" : "error.title")} note=${notes.filter(Boolean).join(" · ")}
    tabs=${tabs} mainTabs=${1} tools=${tools} summary=${!large && html`<${Figures} />`}>
    ${(/** @type {"epoch" | "cost"} */ along) =>
      html`<${Chart} along=${along} log=${log} />${large && html`<div class="error-table" tabindex="0"><${Figures} /></div>`}`}
  <//>`;
}
