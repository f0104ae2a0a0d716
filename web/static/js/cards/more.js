import { Field, html, t, useLab } from "../kit.js";
import { clearSteering } from "../lab/problem.js";
import { dropRun } from "../lab/run-list.js";
import { addRun } from "../lab/runs.js";
import { Slot } from "../lab/slot.js";
import { Params, splitParams } from "./card.js";

/** A run's rarely used settings. @param {{run: number, onClose: () => void}} props */
export default function More({ run, onClose }) {
  const lab = useLab();
  const settled = lab.plan.document.runs[run];
  if (!settled) return null;
  const steered = (settled.changes ?? []).filter(({ params }) => params).length;
  /** @param {any} event */
  const rename = ({ target }) =>
    lab.edit(({ runs }) => Object.assign(runs[run], { label: target.value.trim() || undefined }));
  function duplicate() {
    onClose();
    addRun(lab, { params: undefined, ...structuredClone(lab.experiment.runs[run]), label: undefined });
  }
  function remove() {
    onClose();
    lab.edit((draft) => draft.runs.length > 1 && dropRun(draft, run));
  }
  return html`<div class="card-more">
    <${Params} run=${run} params=${splitParams(lab, run).folded} />
    <${Field} label=${t("page.run-label")}>
      <input type="text" name="label" maxlength="60" aria-label=${t("page.run-label")} key=${settled.label}
        defaultValue=${settled.label} placeholder=${t(`algorithm.${settled.algorithm}`)} onChange=${rename} />
    <//>
    ${lab.allows("params") && html`<${Slot} name="card-more" run=${run} />`}
    ${
      steered > 0 &&
      html`<button type="button" class="menu-item" name="clear-steering"
        onClick=${() => lab.edit(({ runs }) => clearSteering(runs[run]))}>${t("page.clear-steering", { count: steered })}</button>`
    }
    ${lab.allows("runs") && html`<button type="button" class="menu-item" name="duplicate" onClick=${duplicate}>${t("page.duplicate")}</button>`}
    ${
      lab.allows("runs") &&
      lab.plan.runs.length > 1 &&
      html`<button type="button" class="menu-item" name="remove" onClick=${remove}>${t("page.remove-run")}</button>`
    }
  </div>`;
}
