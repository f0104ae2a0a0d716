import { look } from "../base/look.js";
import { html } from "../base/preact.js";
import { useSignal } from "../base/signal.js";
import { useLab } from "../lab/hooks.js";
import { shownPanels } from "../lab/panels.js";
import { partsIn } from "../lab/parts.js";
import { Lazy } from "../ui/lazy.js";

/** One large panel beside a column of small ones, or one enlarged panel alone. */
export function Panels() {
  const lab = useLab();
  useSignal(look);
  const shown = shownPanels(lab);
  const enlarged = shown.find((panel) => panel.name === lab.enlarged);
  // An enlarged panel stays where it is in the document, and so keeps its state and the focus.
  const lead = enlarged && enlarged !== shown[0] ? null : shown[0];
  const small = shown.slice(1).filter((panel) => !enlarged || panel === enlarged);
  /** @param {(typeof shown)[number]} part */
  const share = ({ height = 1 }) => (typeof height === "function" ? height(lab) : height);
  /** @param {(typeof shown)[number]} part */
  const place = (part) =>
    html`<div class="place" data-place=${part.name} key=${part.name} style=${{ "--share": enlarged ? 2 : share(part) }}>
      <${Lazy} part=${part} inside=${partsIn(part.name, lab)} retry=${lab.plan} large=${part === (enlarged ?? lead)} />
    </div>`;
  return html`<div class="panels ${lead && small.length > 0 ? "" : "single"}">
    ${lead && place(lead)}
    ${small.length > 0 && html`<div class="column" key="column">${small.map(place)}</div>`}
  </div>`;
}
