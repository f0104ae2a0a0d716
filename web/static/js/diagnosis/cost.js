import { formatCount, formatNumber, html, Panel, RunMark, runName, t, useExtras, useFrame, useLab } from "../kit.js";
import { toneOf, useVerdicts } from "./verdict.js";

/** @param {{large: boolean}} props */
function CostTable({ large }) {
  const lab = useLab();
  const { runs } = useFrame();
  const verdicts = useVerdicts();
  useExtras("cost");
  /** @param {number | undefined} value */
  const count = (value) => (value === undefined ? "–" : formatCount(value));
  const passes = ["errors", "gradients", "jacobians", "hessians"].filter((kind) =>
    runs.some((run) => run.evaluations?.[kind]),
  );
  /** @type {[string, (run: number) => string][]} */
  const columns = [
    ["epochs", (run) => count(runs[run].epoch)],
    ...(large ? passes : []).map(
      (kind) =>
        /** @type {[string, (run: number) => string]} */ ([kind, (run) => count(runs[run].evaluations?.[kind])]),
    ),
    ["passes", (run) => count(runs[run].cost)],
    ["stored", (run) => count(lab.plan.runs[run].stores)],
    [lab.plan.document.function ? "value" : "error", (run) => formatNumber(runs[run].error)],
  ];
  /** @param {number} run */
  const breakdown = (run) =>
    passes.map((kind) => `${t(`cost.${kind}`)} ${count(runs[run].evaluations?.[kind])}`).join(", ");
  return html`<table class="table ${large ? "" : "small"}">
    <tr>
      <th scope="col">${t("cost.run")}</th>
      ${columns.map(([name]) => html`<th scope="col">${t(`cost.${name}`)}</th>`)}
      <th scope="col">${t("cost.verdict")}</th>
    </tr>
    ${verdicts.map(
      (verdict, run) => html`<tr data-run=${run}>
        <th scope="row"><${RunMark} run=${run} /> ${runName(lab, run)}</th>
        ${columns.map(([name, cell]) => html`<td data-name=${name} title=${name === "passes" ? breakdown(run) : undefined}>${cell(run)}</td>`)}
        <td data-name="verdict">
          ${verdict && html`<span class="badge ${toneOf(verdict.kind)}">${t(verdict.kind === "solved" ? "diagnosis.kind.solved" : verdict.title)}</span>`}
        </td>
      </tr>`,
    )}
  </table>`;
}

/** What each run has spent, and what it got for it. @param {{large: boolean}} props */
export default function CostPanel({ large }) {
  return html`<${Panel} name="cost" title=${t("cost.title")}>
    <div class="cost-table" tabindex="0" role="region" aria-label=${t("cost.table")}>
      <${CostTable} large=${large} />
      <p class="small muted">${t("cost.about")}</p>
    </div>
  <//>`;
}
