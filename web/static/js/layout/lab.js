import { html, useLayoutEffect, useMemo, useState } from "../base/preact.js";
import { Signal, useSignal } from "../base/signal.js";
import { t } from "../base/words.js";
import { schedule } from "../cards/card.js";
import { Cards } from "../cards/cards.js";
import { useMore } from "../lab/folds.js";
import { LabContext, useLab } from "../lab/hooks.js";
import { useKeys } from "../lab/keys.js";
import { dialogs, partsOf } from "../lab/parts.js";
import { useRaceStart } from "../lab/race-start.js";
import { Slot } from "../lab/slot.js";
import { LabStore } from "../lab/store.js";
import { features, stages } from "../sidebar/folds.js";
import { functionEditor } from "../sidebar/problem.js";
import { Sidebar } from "../sidebar/sidebar.js";
import { Lazy, loadPart, partLost } from "../ui/lazy.js";
import { Panels } from "./panels.js";
import { Transport } from "./timeline.js";

/** The lab on the page, which the header's buttons act on. */
export const currentLab = new Signal(/** @type {LabStore | null} */ (null));

/**
 * A lab that lives as long as the component, or until `deps` change.
 * @param {import("../lab/store.js").LabOptions} options
 * @param {unknown[]} [deps]
 */
export function useNewLab(options, deps = []) {
  const lab = useMemo(() => new LabStore(options), deps);
  useLayoutEffect(() => () => lab.close(), [lab]);
  return lab;
}

/** The parts that would move others by coming late. A lab with a list of controls may go on to any experiment. @param {LabStore} lab */
function awaitedParts(lab) {
  const { data, view } = lab.experiment;
  const plain = data && !data.features && !data.parts && !(lab.controls ?? view?.controls);
  return [...partsOf("banner", lab), ...(plain ? [] : [functionEditor, features, stages, schedule])];
}

/** Whether a lab can be laid out for good: it has its plan, and the parts that would move it. @param {LabStore} lab */
export function useArrived(lab) {
  useSignal(lab.changed);
  const parts = awaitedParts(lab);
  const [loaded, setLoaded] = useState(parts.length === 0);
  useLayoutEffect(() => void Promise.allSettled(parts.map((part) => loadPart(part))).then(() => setLoaded(true)), []);
  return loaded && Boolean(lab.plan);
}

/** Tells the style sheets how much is shown. @param {{children: import("../base/preact.js").Children}} props */
function Frame({ children }) {
  const { connected } = useLab();
  const { open, toggle } = useMore();
  return html`<div class="lab" data-connected=${connected} data-controls=${!toggle ? "listed" : open ? "all" : "few"}>${children}</div>`;
}

/**
 * Transport, sidebar, panels and run cards, filling the box that it is put in.
 * @param {{lab: LabStore, keys?: boolean, children?: import("../base/preact.js").Children}} props
 *   `keys` false leaves the arrow keys and Space to the page around it; children stand above the panels
 */
export function Lab({ lab, keys = true, children }) {
  const arrived = useArrived(lab);
  useKeys(lab, keys);
  useRaceStart(lab);
  useLayoutEffect(() => {
    currentLab.set(lab);
    return () => currentLab.value === lab && currentLab.set(null);
  }, [lab]);
  // What could not be fetched while the server was away needs a reload, once it is back and has the experiment.
  useLayoutEffect(() => lab.on("hello", () => partLost && lab.plan && lab.on("frame", () => location.reload())), [lab]);
  if (!arrived)
    return html`<p class="notice" role="status" data-name=${lab.trouble ? "trouble" : "connecting"}>${t(lab.trouble ?? "page.connecting")}</p>`;
  const dialog = dialogs.get(lab.dialog?.name ?? "");
  return html`<${LabContext.Provider} key=${lab} value=${lab}>
    <${Frame}>
      <${Transport} />
      <div role="status">
        ${(lab.trouble || !lab.connected) && html`<p class="trouble warn">${t(lab.trouble ?? "page.reconnecting")}</p>`}
      </div>
      <${Slot} name="banner" />
      ${children}
      <div class="lab-body"><${Sidebar} /><div class="work"><${Panels} /><${Cards} /></div></div>
      <${Slot} name="background" />
      ${
        dialog &&
        html`<${Lazy} dialog key=${dialog.name} part=${dialog} ...${lab.dialog?.props} onClose=${() => lab.update({ dialog: null })} />`
      }
    <//>
  <//>`;
}
