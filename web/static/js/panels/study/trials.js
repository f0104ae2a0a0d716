import { html, NumberBox, RunMark, runName, Select, t, useLab, useState } from "../../kit.js";
import { Progress, Waiting } from "./study.js";
import { TrialsChart } from "./trials-chart.js";

/** @typedef {import("./study.js").Study} Study */

/** @param {{report: Go.view.StudyTrials}} props */
function TrialsTable({ report }) {
  const lab = useLab();
  const { hasGoal, measures } = report;
  /** @type {{measure?: string, name: string | Go.words.Message}[]} */
  const headings = [
    { name: "study.column.run" },
    ...(hasGoal ? [{ name: "study.column.solved" }] : []),
    ...measures,
    { name: hasGoal ? "study.column.failures" : "study.column.endings" },
  ];
  /** @param {Go.view.TrialsRun} series */
  const cells = ({ done, solved, share, spreads, failures }) => [
    hasGoal &&
      html`<td data-name="solved" title="${solved} / ${done}"><b>${share.value}</b> <span class="muted">${share.range}</span></td>`,
    spreads.map(
      ({ value, range }, i) =>
        html`<td data-name=${measures[i].measure}>${value} <span class="muted">${range}</span></td>`,
    ),
    html`<td data-name="failures">${solved === done ? "–" : failures.map(({ name, count }) => html`<span>${t(name)} ${count}</span> `)}</td>`,
  ];
  return html`<table class="table small study-table">
    <tr>${headings.map(({ name, measure }) => html`<th scope="col" data-name=${measure}>${t(name)}</th>`)}</tr>
    ${report.runs.map(
      (series) => html`<tr data-run=${series.run}>
        <th scope="row"><${RunMark} run=${series.run} /> ${runName(lab, series.run)}</th>
        ${series.done > 0 && cells(series)}
      </tr>`,
    )}
  </table>`;
}

/** Which epoch and which targets the scores are of, where that is not plain. @param {import("../../lab/store.js").LabStore} lab @param {Go.view.StudyTrials} report */
function scoreNotes({ plan }, { measures }) {
  const has = (/** @type {string} */ name) => measures.some(({ measure }) => measure === name);
  const best = (has("rmse") || has("accuracy")) && plan.runs.some((run) => run.stop.patience);
  const pooled = has("rmse") && plan.data && plan.data.targetNames.length > 1;
  return [best && `${t("study.bestScores")} `, pooled && `${t("study.pooledScores")} `];
}

/** Every run from the same many starts. @param {{study: Study}} props */
export function Trials({ study }) {
  const lab = useLab();
  const report = study.trials;
  const [trial, setTrial] = useState(1);
  const seeds = study.choice.seeds ?? report?.columns ?? 100;
  const counts = [...new Set([20, 100, 200, 500, 1000, seeds])].sort((a, b) => a - b);
  /** @param {number} cell */
  function open(cell) {
    setTrial(cell + 1);
    study.open(cell);
  }
  return html`<div class="study-controls small">
      <${Select} name="seeds" label=${t("study.starts")} value=${seeds} onChange=${(/** @type {number} */ value) => study.choose({ seeds: value })}
        options=${counts.map((value) => ({ value, label: t("study.startCount", { count: value }) }))} />
      ${
        report &&
        lab.allows("start") &&
        html`<span class="row">
          ${t("study.trial")}
          <${NumberBox} name="trial" label=${t("study.trial")} value=${Math.min(trial, seeds)} min=${1} max=${seeds} whole onChange=${setTrial} />
          <button type="button" class="link" name="open" onClick=${() => open(Math.min(trial, seeds) - 1)}>${t("study.open")}</button>
        </span>`
      }
      <${Progress} study=${study} />
    </div>
    ${
      report
        ? html`<div class="study-trials" tabindex="0" role="region" aria-label=${t("study.trials")}>
          <${TrialsTable} report=${report} />
          <${TrialsChart} report=${report} open=${lab.allows("start") ? open : null} />
          <p class="study-note small muted">
            ${t(report.hasGoal ? "study.trialsNote" : "study.scoresNote")} ${scoreNotes(lab, report)}${lab.allows("start") && t("study.clickDot")}
            ${!report.hasGoal && lab.allows("stop") && ` ${t("study.noGoal")}`}
          </p>
        </div>`
        : html`<${Waiting} study=${study} />`
    }`;
}
