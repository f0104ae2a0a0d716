// Input features and stages, at the foot of the sidebar. Until they are in use they wait for "More controls".
import { html, Lazy, t, useLab, useLayoutEffect, useState } from "../kit.js";
import { useMore } from "../lab/folds.js";

export const features = { load: () => import("./features.js") };
export const stages = { load: () => import("./data-parts.js") };

/** @param {{name: string, used: boolean, children: import("../base/preact.js").Children}} props */
function Folded({ name, used, children }) {
  const [open, setOpen] = useState(used);
  useLayoutEffect(() => void (used && setOpen(true)), [used]);
  if (!useMore().open && !used && !open) return null;
  return html`<details class="fold" data-name=${name} open=${open} onToggle=${(/** @type {any} */ event) => setOpen(event.target.open)}>
    <summary>${t(`${name}.title`)}</summary>
    ${open && children}
  </details>`;
}

export function Folds() {
  const { data } = useLab().plan.document;
  if (!data) return null;
  return html`<div class="sidebar-folds">
    <${Folded} name="features" used=${Boolean(data.features?.length)}><${Lazy} part=${features} /><//>
    <${Folded} name="stages" used=${Boolean(data.parts?.length)}><${Lazy} part=${stages} /><//>
  </div>`;
}
