import {
  formatCount,
  formatNumber,
  formatPercent,
  html,
  t,
  useFrame,
  useLab,
  useLayoutEffect,
  useRef,
  useView,
} from "../kit.js";
import { ifCurrent } from "../lab/verdict.js";
import { NetInputs } from "./net-inputs.js";
import { Reason } from "./reason.js";
import { wholeNumbers } from "./whole-numbers.js";

/** @param {number[]} values */
const list = (values, digits = 3) => values.map((value) => formatNumber(value, digits)).join(", ");

/** @param {Go.diagnosis.Point} point @param {string} measure */
function describePoint({ weights, error, distance }, measure) {
  const facts = { measure, error: formatNumber(error, 5), distance: formatNumber(distance, 2) };
  return [weights && `(${list(weights, 5)})`, t("diagnosis.evidence.point", facts)].filter(Boolean).join(" ");
}

/** @param {Go.diagnosis.Curvature} curvature */
function describeCurvature({ complete, values, lowest, highest, ...counts }) {
  const range = { lowest: formatNumber(lowest), highest: formatNumber(highest) };
  if (!complete) return t("diagnosis.evidence.extremes", range);
  return html`${wholeNumbers(values && values.length <= 9 ? list(values) : t("diagnosis.evidence.range", range))}
    <div class="muted">${t("diagnosis.evidence.signs", counts)}</div>`;
}

/**
 * The measurements that were made, as names and values.
 * @param {Go.diagnosis.Evidence} evidence
 * @param {Go.experiment.Function | undefined} typed the experiment's function, if it has one
 */
function rowsOf({ error, gradient, steepness, curvature, stationary, lower, restarts, motion, outlook, units }, typed) {
  const measure = t(typed ? "diagnosis.evidence.value" : "diagnosis.evidence.error");
  const swings = motion && { ...motion, swing: formatPercent(motion.swing) };
  return [
    [typed ? "value" : "error", formatNumber(error, 5)],
    ["gradient", gradient !== undefined && formatNumber(gradient)],
    [
      typed ? "relativeSteepness" : "steepness",
      steepness !== undefined && t("diagnosis.evidence.flatBelow", { steepness: formatNumber(steepness) }),
    ],
    ["motion", swings && t("diagnosis.evidence.turns", swings)],
    [
      "outlook",
      outlook &&
        t("diagnosis.evidence.gain", {
          epochs: formatCount(outlook.epochs),
          gain: `${(100 * outlook.gain).toFixed(4)}%`,
        }),
    ],
    [
      "newton",
      curvature &&
        (stationary
          ? t("diagnosis.evidence.settles", { point: describePoint(stationary, measure) })
          : t("diagnosis.evidence.walksOff")),
    ],
    ["curvatures", curvature && describeCurvature(curvature)],
    [typed?.seek === "max" ? "higher" : "lower", lower && describePoint(lower, measure)],
    ["restarts", restarts && formatCount(restarts)],
    ["units", units?.total && t("diagnosis.evidence.unitCounts", { ...units })],
  ].filter(([, value]) => value);
}

/**
 * A run's reason, and the numbers behind its verdict. The `fix` and `action` under them wait for them, or would be pushed away.
 * @param {{run: number, fix?: import("../base/preact.js").Children, action?: import("../base/preact.js").Children}} props
 */
export default function Evidence({ run, fix, action }) {
  const lab = useLab();
  useFrame();
  const { data, error } = useView("evidence", { run });
  const verdict = ifCurrent(lab, run, data);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // It only grows, so that the menu keeps its place while the next verdict is measured.
  useLayoutEffect(() => box.current?.style.setProperty("min-height", `${box.current.offsetHeight}px`), [verdict]);
  return html`<div class="evidence" ref=${box} data-kind=${verdict?.kind}>
      ${verdict?.grounds && html`<${Reason} run=${run} verdict=${verdict} grounds=${verdict.grounds} action=${fix} />`}
      ${verdict ? html`<${Findings} run=${run} verdict=${verdict} />` : html`<p class="muted">${t(error ?? "diagnosis.measuring")}</p>`}
    </div>
    ${action && (verdict || error) && html`<p>${action}</p>`}`;
}

/** @param {{run: number, verdict: Go.view.EvidenceData}} props */
function Findings({ run, verdict }) {
  const lab = useLab();
  const { evidence, curves, reason, notes = [] } = verdict;
  // Any other reason has a picture of its own, and the units' states only follow from it.
  const shown = !reason || reason === "unlucky-start" ? curves : [];
  return html`<h3>${t(verdict.title)} <span class="muted small">${t("diagnosis.atEpoch", { epoch: formatCount(verdict.epoch) })}</span></h3>
    ${t(verdict.sentence) !== (verdict.grounds && t(verdict.grounds.sentence)) && html`<p>${wholeNumbers(t(verdict.sentence))}</p>`}
    <dl class="small">
      ${rowsOf(evidence, lab.plan.document.function).map(
        ([name, value]) =>
          html`<dt>${t(`diagnosis.evidence.${name}`)}</dt><dd data-name=${name}>${typeof value === "string" ? wholeNumbers(value) : value}</dd>`,
      )}
    </dl>
    ${
      shown.length > 0 &&
      html`<p class="small muted">${t("diagnosis.netInputs")}</p>
        <div class="net-inputs">${shown.map((unit) => html`<${NetInputs} run=${run} unit=${unit} />`)}</div>`
    }
    ${notes.map((note) => html`<p class="small muted">${wholeNumbers(t(note))}</p>`)}`;
}
