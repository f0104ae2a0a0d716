import { catalog, Dialog, html, Icon, t, useLab, useState } from "../../kit.js";
import { chooseData } from "../../lab/choose-data.js";
import { openPreset, presetOf } from "../../lab/problem.js";
import { Thumbnail } from "../../sidebar/thumbnail.js";

/** @typedef {import("../../base/preact.js").Children} Children */

/** @param {{picture: Children, label: string, about: string} & Record<string, unknown>} props */
const Entry = ({ picture, label, about, ...rest }) =>
  html`<button type="button" class="gallery-entry" ...${rest}>${picture}<span><b>${label}</b> ${about}</span></button>`;

/** @param {{name: string, children: Children}} props */
const Group = ({ name, children }) => html`<div class="gallery-group"><h3>${t(`group.${name}`)}</h3>${children}</div>`;

/** Data goes under the user's own runs and network; a tool loads whole. @param {{onClose: () => void}} props */
export default function Gallery({ onClose }) {
  const lab = useLab();
  const current = presetOf(lab, "problem");
  const [tools, setTools] = useState(Boolean(current?.tool) && !presetOf(lab, "scene"));
  const listed = catalog.presets.filter(({ kind, tool = false }) => kind === "problem" && tool === tools);

  /** @param {"data" | "tools"} name */
  const tab = (name) =>
    html`<button type="button" name="gallery-${name}" aria-pressed=${tools === (name === "tools")}
      onClick=${() => setTools(name === "tools")}><b>${t(`gallery.${name}`)}</b> <span>${t(`gallery.${name}.about`)}</span></button>`;

  /** @param {import("../../lab/types.js").Preset} preset */
  function entry(preset) {
    const { name } = preset;
    function choose() {
      onClose();
      (tools ? openPreset : chooseData)(lab, name);
      // On a phone the pictures are far above the button to which the closing dialog returns.
      setTimeout(() => scrollTo(0, 0), 100);
    }
    return html`<${Entry} data-problem=${name} aria-current=${preset === current} onClick=${choose}
      picture=${html`<${Thumbnail} preset=${preset} />`} label=${t(`preset.${name}`)} about=${t(`about.${name}`)} />`;
  }

  return html`<${Dialog} title=${t("gallery.title")} class="gallery" onClose=${onClose}>
    <div class="gallery-tabs">${tab("data")}${tab("tools")}</div>
    <div class="gallery-list" key=${tools}>
      <div class="gallery-groups ${tools ? "" : "roomy"}">
        ${
          !tools &&
          html`<${Group} name="own">
            <${Entry} name="gallery-file" onClick=${() => lab.open("data")} label=${t("scene.your-file")}
              picture=${html`<span class="thumbnail"><${Icon} name="upload" /></span>`} about=${t("gallery.your-file")} />
          <//>`
        }
        ${[...new Set(listed.map(({ group }) => group))].map(
          (group) => html`<${Group} name=${group}>${listed.filter((p) => p.group === group).map(entry)}<//>`,
        )}
      </div>
    </div>
  <//>`;
}
