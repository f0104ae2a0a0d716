import { catalog, html, t, useLab } from "../kit.js";
import { describeStop, listed } from "../lab/describe.js";
import { FoldedSection } from "./section.js";
import { Setting } from "./setting.js";

export function StopSection() {
  const lab = useLab();
  const { loss, stop, runs, function: typed } = lab.plan.document;
  const { data, losses } = lab.plan;

  /** @param {string} member */
  const setter = (member) => (/** @type {number | undefined} */ value) =>
    lab.edit((draft) => (draft.stop = { ...draft.stop, [member]: value }));

  /** @param {string} next */
  const setLoss = (next) => lab.edit((draft) => Object.assign(draft, { loss: next }));

  const own = runs.filter((run) => run.stop || run.loss).length;
  const values = listed([!typed && t(`loss.${loss}`), describeStop({ stop, shape: !typed })]);
  return html`<${FoldedSection} name="stop" title=${t("page.stop")} values=${values}>
    ${
      !typed &&
      html`<${Setting} name="loss" label=${t("page.loss")} value=${loss} onChange=${setLoss}
        options=${losses?.map((value) => ({ value, label: t(`loss.${value}`) }))} />`
    }
    <${Setting} name="goal" label=${t("page.goal")} value=${stop.goal} min=${typed ? undefined : 0} digits=${6}
      onChange=${setter("goal")} onClear=${() => setter("goal")(undefined)} />
    <${Setting} name="epochs" label=${t("page.epochs")} value=${stop.epochs} whole min=${0} max=${catalog.limits.epochs} digits=${7}
      onChange=${setter("epochs")} />
    ${
      Boolean(data?.counts[1]) &&
      html`<${Setting} name="patience" label=${t("page.patience")} value=${stop.patience ?? 0} whole min=${0} zero=${t("page.off")}
        onChange=${setter("patience")} />
        <p class="muted small">${t("page.patience-help")}</p>`
    }
    ${own > 0 && html`<p class="muted small">${t("page.own-stops", { count: own })}</p>`}
  <//>`;
}
