// Why a run falls short: what shows it, and how its fix went.
import { formatCount, formatNumber, formatPercent, html, t } from "../kit.js";
import { BeforeAndAfter, LayerGradients, TargetCounts } from "./reason-charts.js";
import { wholeNumbers } from "./whole-numbers.js";

/** @param {{clashes: Go.diagnosis.Clashes}} props */
function ClashingRows({ clashes: { inputs, targets, moreInputs, groups } }) {
  const more = moreInputs && html`<td>…</td>`;
  /** @param {Go.diagnosis.Row} row */
  const line = (row) => html`<tr>
    <th scope="row">${formatCount(row.number)}</th>
    ${row.inputs?.map((cell) => html`<td>${cell || "–"}</td>`)}${more}
    ${row.targets?.map((cell) => html`<td class="reason-fault">${cell}</td>`)}
  </tr>`;
  return html`<figure data-name="clashes">
    <figcaption>${t(targets.length > 0 ? "reason.clashes" : "reason.clashesWithheld")}</figcaption>
    <div class="reason-table"><table class="table">
      <thead><tr>
        <th>${t("reason.row")}</th>${inputs.map((name) => html`<th>${name}</th>`)}${more}${targets.map((name) => html`<th>${name}</th>`)}
      </tr></thead>
      ${groups.map((rows) => html`<tbody>${rows.map(line)}</tbody>`)}
    </table></div>
  </figure>`;
}

/** Each input's range as a bar, under that of ±1. @param {{inputs: Go.diagnosis.InputRange[]}} props */
function InputRanges({ inputs }) {
  const ranges = [{ name: t("reason.suited"), low: -1, high: 1 }, ...inputs];
  const from = Math.min(...ranges.map(({ low }) => low));
  const span = Math.max(...ranges.map(({ high }) => high)) - from;
  return html`<figure data-name="inputs">
    <figcaption>${t("reason.inputs")}</figcaption>
    ${ranges.map(
      ({ name, low, high }, i) => html`<div class="reason-range">
        <span>${name}</span><span>${t("reason.range", { low: formatNumber(low, 4), high: formatNumber(high, 4) })}</span>
        <div><i class=${i === 0 ? "suited" : ""} style=${{ left: `${(100 * (low - from)) / span}%`, width: `${(100 * (high - low)) / span}%` }} /></div>
      </div>`,
    )}
  </figure>`;
}

/** The twins' weights as bars, which line up from row to row. @param {{twins: Go.diagnosis.Twins}} props */
function TwinUnits({ twins: { layer, units, start, now } }) {
  const largest = Math.max(...[...start, ...now].flat().map(Math.abs)) || 1;
  /** @param {number[]} weights */
  const cell = (weights) => {
    const numbers = weights.map((weight) => formatNumber(weight, 2)).join(", ");
    return html`<td><svg class="reason-weights" viewBox="0 -10 ${8 * weights.length} 20" aria-hidden="true">
      ${weights.map((weight, i) => {
        const height = Math.max(1, (9 * Math.abs(weight)) / largest);
        return html`<rect x=${8 * i} width="6" y=${weight < 0 ? 0 : -height} height=${height} />`;
      })}
    </svg>${numbers}</td>`;
  };
  return html`<figure data-name="twins">
    <figcaption>${t("reason.twins", { layer: layer + 1 })}</figcaption>
    <div class="reason-table"><table class="table">
      <thead><tr><th>${t("reason.unit")}</th><th>${t("reason.atStart")}</th><th>${t("reason.now")}</th></tr></thead>
      <tbody>${units.map((unit, i) => html`<tr><th scope="row">${unit + 1}</th>${cell(start[i])}${cell(now[i])}</tr>`)}</tbody>
    </table></div>
  </figure>`;
}

/** What the bound and the trial come to. @param {Go.view.EvidenceData} verdict @param {Go.diagnosis.Grounds} grounds */
function proofOf({ reason, kind }, { error, floor, fix, trial }) {
  const facts = { error: formatNumber(error), floor: formatNumber(floor) };
  const proved = floor && (reason === "output-range" || reason === "conflicting-samples");
  return [
    proved && t("reason.forced", { ...facts, share: formatPercent(Math.min(1, floor / error)) }),
    reason === "noise" && t(floor ? "reason.noiseFloor" : "reason.noiseTried", facts),
    fix &&
      trial &&
      t(trial.solved ? "reason.solves" : "reason.lowers", {
        own: t(kind === "diverged" ? "reason.diverges" : "reason.comesTo", facts),
        after: formatNumber(trial.errors.at(-1)),
        epoch: formatCount(trial.epochs.at(-1) ?? 0),
      }),
    fix?.scale && t("reason.ownUnits"),
  ].filter(Boolean);
}

/** @param {{run: number, verdict: Go.view.EvidenceData, grounds: Go.diagnosis.Grounds, action?: import("../base/preact.js").Children}} props */
export function Reason({ run, verdict, grounds, action }) {
  const { reason } = verdict;
  const { targets, clashes, inputs, twins, layers, trial, floor } = grounds;
  return html`<section class="reason" data-reason=${reason}>
    <h3>${t(`reason.name.${reason}`)}</h3>
    <p>${wholeNumbers(t(grounds.sentence))} <span class="muted">${t(`reason.about.${reason}`)}</span></p>
    <div class="reason-pictures small">
      ${targets && html`<${TargetCounts} targets=${targets} />`}
      ${clashes && html`<${ClashingRows} clashes=${clashes} />`}
      ${inputs && html`<${InputRanges} inputs=${inputs} />`}
      ${twins && html`<${TwinUnits} twins=${twins} />`}
      ${layers && html`<${LayerGradients} run=${run} layers=${layers} />`}
      ${(trial || floor || reason === "noise") && html`<${BeforeAndAfter} run=${run} reason=${reason} grounds=${grounds} />`}
    </div>
    <p class="small" data-name="proof">${wholeNumbers(proofOf(verdict, grounds).join(" "))}</p>
    ${action && html`<p>${action}</p>`}
  </section>`;
}
