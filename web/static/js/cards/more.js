import { Field, findAlgorithm, html, t, toast, useLab } from "../kit.js";
import { rewrite } from "../lab/rewrite-run.js";
import { defaultName } from "../lab/run-name.js";
import { addRun, dropRun, editRun, placeOf } from "../lab/runs.js";
import { explain } from "../ui/requests.js";
import { OwnNetwork } from "./network.js";
import { Params, useParams } from "./param.js";
import { Search } from "./search.js";
import { StageCount } from "./stage-count.js";

/** A run's rarely used settings. @param {{run: number, onClose: () => void}} props */
export default function More({ run, onClose }) {
  const lab = useLab();
  const { folded } = useParams(run);
  const settled = lab.plan.document.runs[run];
  if (!settled) return null;
  /** @param {any} event */
  const rename = ({ target }) =>
    editRun(lab, run, (entry) => Object.assign(entry, { label: target.value.trim() || undefined }));
  function duplicate() {
    onClose();
    const entry = lab.experiment.runs[placeOf(lab, run)];
    if (entry) addRun(lab, { params: undefined, ...structuredClone(entry), label: undefined });
  }
  function remove() {
    onClose();
    editRun(lab, run, (entry, draft) => draft.runs.length > 1 && dropRun(draft, entry));
  }
  function openAsRule() {
    onClose();
    rewrite(lab, run).catch((error) => toast(explain(error), "error"));
  }
  const writable = lab.allows("rule") && !settled.rule && findAlgorithm(settled.algorithm)?.family === "first-order";
  function checkMyCode() {
    onClose();
    lab.update({ panels: undefined, enlarged: "" });
    lab.show({ run, lead: "yours" });
  }
  const checkable = lab.plan.data && lab.allows("panels");
  return html`<div class="card-more">
    <${Params} run=${run} params=${folded} />
    <${Field} label=${t("page.run-label")}>
      <input type="text" name="label" maxlength="60" aria-label=${t("page.run-label")} key=${settled.label}
        defaultValue=${settled.label} placeholder=${defaultName(settled)} onChange=${rename} />
    <//>
    <${OwnNetwork} run=${run} />
    ${lab.allows("params") && html`<${Search} run=${run} /><${StageCount} run=${run} />`}
    ${writable && html`<button type="button" class="menu-item" name="open-as-rule" onClick=${openAsRule}>${t("page.open-as-rule")}</button>`}
    ${checkable && html`<button type="button" class="menu-item" name="check-my-code" onClick=${checkMyCode}>${t("yours.title")}</button>`}
    ${lab.allows("runs") && html`<button type="button" class="menu-item" name="duplicate" onClick=${duplicate}>${t("page.duplicate")}</button>`}
    ${
      lab.allows("runs") &&
      lab.plan.runs.length > 1 &&
      html`<button type="button" class="menu-item" name="remove" onClick=${remove}>${t("page.remove-run")}</button>`
    }
  </div>`;
}
