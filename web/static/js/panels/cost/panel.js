import { formatCount, formatNumber, html, Panel, RunMark, runName, t, useExtras, useFrame, useLab } from "../../kit.js";
import { toneOf, useVerdicts } from "../../lab/verdict.js";

/** @typedef {[name: string, cell: (run: number) => import("../../base/preact.js").Children]} Column */

/** @param {number | undefined} value */
const count = (value) => (value === undefined ? "–" : formatCount(value));

/** @param {{columns: Column[]}} props */
function Table({ columns }) {
  const lab = useLab();
  return html`<table class="table small">
    <tr><th scope="col">${t("cost.run")}</th>${columns.map(([name]) => html`<th scope="col">${t(`cost.${name}`)}</th>`)}</tr>
    ${lab.plan.runs.map(
      (_, run) => html`<tr data-run=${run}>
        <th scope="row"><${RunMark} run=${run} /> ${runName(lab, run)}</th>
        ${columns.map(([name, cell]) => html`<td data-name=${name}>${cell(run)}</td>`)}
      </tr>`,
    )}
  </table>`;
}

/** The totals, and under them the passes by kind. */
function CostTables() {
  const { plan } = useLab();
  const { runs } = useFrame();
  const badges = useVerdicts().map(
    (verdict) =>
      verdict &&
      html`<span class="badge ${toneOf(verdict)}">${t(verdict.kind === "solved" ? "diagnosis.kind.solved" : verdict.title)}</span>`,
  );
  useExtras("cost");
  /** @type {Column[]} */
  const totals = [
    ["epochs", (run) => count(runs[run].epoch)],
    ["passes", (run) => count(runs[run].cost)],
    ["stored", (run) => count(plan.runs[run].stores)],
    [plan.document.function ? "value" : "error", (run) => formatNumber(runs[run].error)],
    ["verdict", (run) => badges[run]],
  ];
  /** @type {Column[]} */
  const kinds = /** @type {const} */ (["errors", "gradients", "jacobians", "hessians"]).map((kind) => [
    kind,
    (run) => count(runs[run].evaluations?.[kind]),
  ]);
  return html`<${Table} columns=${totals} /><${Table} columns=${kinds} />`;
}

/** What each run has spent, and what it got for it. */
export default function CostPanel() {
  return html`<${Panel} name="cost" title=${t("cost.title")}>
    <div class="cost-table" tabindex="0" role="region" aria-label=${t("cost.table")}>
      <${CostTables} />
      <p class="small muted">${t("cost.about")}</p>
    </div>
  <//>`;
}
