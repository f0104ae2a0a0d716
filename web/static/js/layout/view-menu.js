import { chooseTheme } from "../base/look.js";
import { Checkbox, Field, html, look, Select, t, useLab, useSignal } from "../kit.js";
import { shownPanels, togglePanel } from "../lab/panels.js";
import { usablePanels } from "../lab/parts.js";

/** Which panels are shown and which is large, and the theme. */
export default function ViewMenu() {
  const lab = useLab();
  const { dark } = useSignal(look);
  const shown = shownPanels(lab);
  const lead = shown[0]?.name;
  const usable = usablePanels(lab);

  return html`<div class="view-menu">
    <h2>${t("page.panels")}</h2>
    ${usable.map(
      (panel) => html`<${Checkbox} name=${panel.name} label=${t(panel.label)} value=${shown.includes(panel)}
        disabled=${shown.length === 1 && panel.name === lead} onChange=${(/** @type {boolean} */ on) => togglePanel(lab, panel.name, on)} />`,
    )}
    <${Field} label=${t("page.large-panel")}>
      <${Select} name="lead" label=${t("page.large-panel")} value=${lead}
        options=${usable.filter((panel) => shown.includes(panel)).map(({ name, label }) => ({ value: name, label: t(label) }))}
        onChange=${(/** @type {string} */ name) => lab.show({ lead: name })} />
    <//>
    <hr />
    <${Checkbox} name="dark" label=${t("page.dark")} value=${dark} onChange=${chooseTheme} />
  </div>`;
}
