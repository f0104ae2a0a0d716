import { html, Icon, Lazy, Menu, Section, t, useLab } from "../kit.js";
import { presetOf } from "../lab/problem.js";
import { DataSummary } from "./data-summary.js";
import { Thumbnail } from "./thumbnail.js";

export const functionEditor = { load: () => import("./function.js") };
const dataSettings = { load: () => import("./data-settings.js") };
const seriesSettings = { load: () => import("./series.js"), allWords: true };

/** Opens the gallery where there is no sidebar. */
export function MoreProblems() {
  const lab = useLab();
  return html`<button type="button" name="more-problems" aria-haspopup="dialog" onClick=${() => lab.open("gallery")}>
    ${t("gallery.title")}
  </button>`;
}

/** The problem in force, which opens the gallery. */
function CurrentProblem() {
  const lab = useLab();
  const preset = presetOf(lab, "problem");
  const { data } = lab.plan.document;
  const own = !data || data.formula ? "scene.formula" : data.stored ? "scene.your-file" : "scene.points";
  return html`<button type="button" class="current-problem" name="more-problems" aria-haspopup="dialog" onClick=${() => lab.open("gallery")}>
    ${preset ? html`<${Thumbnail} preset=${preset} />` : html`<span class="thumbnail"><${Icon} name="upload" /></span>`}
    <span><b>${t(preset ? `preset.${preset.name}` : own)}</b> ${t("gallery.title")}…</span>
  </button>`;
}

export function ProblemSection() {
  const lab = useLab();
  const { data } = lab.plan.document;
  return html`<${Section} title=${t("page.problem")}>
    <${CurrentProblem} />
    <div class="links">
      <button type="button" class="link" name="your-file" onClick=${() => lab.open("data")}>${t("scene.your-file")}…</button>
      ${data && html`<${Menu} name="data-settings" part=${dataSettings} label=${t("page.data")}><${Lazy} part=${dataSettings} /><//>`}
    </div>
    ${!data && html`<${Lazy} part=${functionEditor} />`}
    ${Boolean(data?.lags) && html`<div class="series-settings"><${Lazy} part=${seriesSettings} /></div>`}
    <${DataSummary} />
  <//>`;
}
