// The editor of a typed function.
import { html, NumberBox, replaced, Segmented, t, useLab } from "../kit.js";
import { variablesOf } from "../lab/variables.js";
import { FormulaBox } from "./formula-box.js";

/**
 * Changes the function, and drops whatever held only for the old one.
 * @param {import("../lab/types.js").Experiment} draft
 * @param {{formula?: string, seek?: string, ranges?: number[][]}} members
 */
function rewrite(draft, members) {
  if (!draft.function) return;
  const { ranges } = Object.assign(draft.function, members);
  for (const owner of [draft.function, ...draft.runs]) {
    /** @param {number} x @param {number} i */
    const inside = (x, i) => x >= ranges[i][0] && x <= ranges[i][1];
    if (owner.start?.length !== ranges.length || !owner.start.every(inside)) owner.start = undefined;
  }
  Object.assign(draft, { surface: undefined, study: undefined });
  if (!members.formula && !members.seek) return;
  // Another function may dip below the old goal, and below zero, far from its best point.
  for (const { stop } of [draft, ...draft.runs]) if (stop) stop.goal = undefined;
  if (draft.view?.options) draft.view.options["error.log"] = undefined;
}

export default function FunctionEditor() {
  const lab = useLab();
  const typed = lab.plan.document.function;
  if (!typed) return null;
  const { ranges } = typed;

  /** @param {string} formula */
  function setFormula(formula) {
    const next = variablesOf(formula).map((_, i) => ranges[i] ?? ranges[0]);
    return lab.edit((draft) => rewrite(draft, { formula, ranges: next }), { quiet: true, epoch: 0 });
  }
  /** @param {number} i @param {number} end */
  const bound = (i, end) =>
    html`<${NumberBox} name="${"xy"[i]}-${end ? "high" : "low"}" value=${ranges[i][end]} digits=${6}
      label=${t(end ? "data.highest" : "data.lowest", { name: "xy"[i] })}
      onChange=${(/** @type {number} */ value) =>
        lab.edit((draft) => rewrite(draft, { ranges: replaced(ranges, i, replaced(ranges[i], end, value)) }))} />`;
  const label = `f(${["x", "y"].slice(0, ranges.length).join(", ")}) =`;
  return html`<div class="function-editor">
    <div class="field">
      <span class="maths">${label}</span>
      <${Segmented} name="seek" label=${t("typed.seek")} value=${typed.seek}
        options=${["min", "max"].map((value) => ({ value, label: t(`typed.${value}`) }))}
        onChange=${(/** @type {string} */ seek) => lab.edit((draft) => rewrite(draft, { seek }), { epoch: 0 })} />
    </div>
    <${FormulaBox} name="function" label=${t("typed.formula")} title=${t("typed.help")} value=${typed.formula} rows=${2} onCommit=${setFormula} />
    ${ranges.map((_, i) => html`<div class="field">${bound(i, 0)}<span class="maths">≤ ${"xy"[i]} ≤</span>${bound(i, 1)}</div>`)}
  </div>`;
}
