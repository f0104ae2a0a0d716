import { html, useState } from "../base/preact.js";
import { t } from "../base/words.js";
import { IconButton } from "../ui/icon.js";
import { Lazy } from "../ui/lazy.js";
import { useSize } from "../ui/size.js";
import { useMore } from "./folds.js";
import { useLab, useOption } from "./hooks.js";
import { dialogs, tabsOf } from "./parts.js";
import { Tabs } from "./tabs.js";

/** @typedef {import("../base/preact.js").Children} Children */

/**
 * The frame of a panel. With `tabs`, `children` is a function of the chosen one, which is kept as the
 * option "<name>.tab". Tabs that other panels add to this panel follow its own.
 * @param {{name: string, title: string, note?: Children, tools?: Children, summary?: Children, download?: boolean,
 *   tabs?: {value: string, label: string}[], mainTabs?: number, children: Children | ((tab: string) => Children)}} props
 *   `note` stands beside the title, `tools` before the buttons, and `summary` is read to those who cannot see the picture.
 *   With `mainTabs`, the tabs after so many wait for "More controls", unless one of them is chosen or the panel is enlarged
 */
export function Panel({ name, title, note, tools, summary, download = true, tabs = [], mainTabs, children }) {
  const lab = useLab();
  const added = tabsOf(name, lab);
  const options = [...tabs, ...added.map((tab) => ({ value: tab.name, label: t(tab.label) }))];
  const [wanted, setTab] = useOption(`${name}.tab`, "");
  const tab = (options.find((option) => option.value === wanted) ?? options[0])?.value ?? "";
  const part = added.find((other) => other.name === tab);
  const enlarged = lab.enlarged === name;
  const head = useSize();
  const { open, bare } = useMore();
  const more = open || (enlarged && !bare);
  const [pointedAt, setPointedAt] = useState(false);
  const shown = options.filter(({ value }, i) => more || i < (mainTabs ?? options.length) || value === tab);
  return html`<section class="panel" data-panel=${name} data-tab=${tab} aria-label=${title}
    onPointerEnter=${(/** @type {PointerEvent} */ event) => setPointedAt(event.pointerType === "mouse")}
    onPointerLeave=${() => setPointedAt(false)}>
    <div class="panel-head" ref=${head.ref}>
      <h2>${title}</h2>
      <span class="panel-note">${note}</span>
      ${tools}
      ${shown.length > 1 && html`<${Tabs} head=${head} label=${title} value=${tab} options=${shown} onChange=${setTab} />`}
      <span class="panel-buttons">
        ${
          more &&
          download &&
          dialogs.has("export") &&
          html`<${IconButton} icon="download" name="download" label=${t("page.download", { title })}
            onClick=${() => lab.open("export", { panel: name, tab })} />`
        }
        ${
          (more || enlarged || (pointedAt && !bare)) &&
          html`<${IconButton} icon=${enlarged ? "close" : "enlarge"} name="enlarge"
            label=${t(enlarged ? "page.shrink" : "page.enlarge", { title })}
            onClick=${() => lab.update({ enlarged: enlarged ? "" : name })} />`
        }
      </span>
    </div>
    <div class="panel-body">
      ${part ? html`<${Lazy} key=${tab} part=${part} retry=${lab.plan} />` : typeof children === "function" ? children(tab) : children}
    </div>
    ${summary && !part && html`<div class="visually-hidden">${summary}</div>`}
  </section>`;
}
