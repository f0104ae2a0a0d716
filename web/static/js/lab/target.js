// Which of several targets the pictures and the scores are for.
import { html } from "../base/preact.js";
import { t } from "../base/words.js";
import { Select } from "../ui/choice.js";
import { useLab } from "./hooks.js";
import { networkPlan } from "./plan.js";

/** @param {import("./store.js").LabStore} lab @returns {number} */
export function targetOf(lab) {
  const { classes, targetNames } = networkPlan(lab).data;
  const wanted = lab.option("output.target") ?? 0;
  return !classes && targetNames[wanted] ? wanted : 0;
}

export function TargetChoice() {
  const lab = useLab();
  const { classes, targetNames = [] } = lab.plan.data ?? {};
  if (classes || targetNames.length < 2) return null;
  return html`<${Select} name="target" label=${t("output.target")} value=${targetOf(lab)}
    onChange=${(/** @type {number} */ target) => lab.setOption("output.target", target)}
    options=${targetNames.map((name, value) => ({ value, label: t(name) }))} />`;
}
