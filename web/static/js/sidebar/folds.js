// Input features and stages, folded away at the foot of the sidebar until they are in use.
import { html, Lazy, t, useLab, useLayoutEffect, useState } from "../kit.js";

const editors = {
  features: { load: () => import("./features.js") },
  stages: { load: () => import("./data-parts.js") },
};

/** @param {{name: keyof typeof editors, used: boolean}} props */
function Folded({ name, used }) {
  const [open, setOpen] = useState(used);
  useLayoutEffect(() => void (used && setOpen(true)), [used]);
  return html`<details class="fold" data-name=${name} open=${open} onToggle=${(/** @type {any} */ event) => setOpen(event.target.open)}>
    <summary>${t(`${name}.title`)}</summary>
    ${open && html`<${Lazy} part=${editors[name]} />`}
  </details>`;
}

export function Folds() {
  const { data } = useLab().plan.document;
  if (!data) return null;
  return html`<div class="sidebar-folds">
    <${Folded} name="features" used=${Boolean(data.features?.length)} />
    <${Folded} name="stages" used=${Boolean(data.parts?.length)} />
  </div>`;
}
