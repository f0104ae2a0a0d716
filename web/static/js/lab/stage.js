import { applies, panels } from "../areas/index.js";
import { look } from "../look.js";
import { html } from "../preact.js";
import { useSignal } from "../signal.js";
import { Lazy } from "../ui/lazy.js";
import { useLab } from "./hooks.js";

/**
 * The panels on screen, with the one that takes the large place first.
 * @param {import("./store.js").LabStore} lab
 */
export function shownPanels(lab) {
  const { view } = lab.experiment;
  const usable = panels.filter((panel) => applies(panel, lab));
  const names = lab.panels ?? (view?.panels && [...new Set([...view.panels, view.lead])]);
  const asked = (names ?? []).flatMap((name) => usable.filter((panel) => panel.name === name));
  const usual = usable.filter((panel) => panel.shown?.(lab) || panel.name === view?.lead);
  const shown = asked.length > 0 ? asked : usual;
  const strongest = asked[0] ?? shown.toSorted((a, b) => (b.lead?.(lab) ?? 0) - (a.lead?.(lab) ?? 0))[0];
  const lead = shown.find((panel) => panel.name === view?.lead) ?? strongest;
  const ordered = lead ? [lead, ...shown.filter((panel) => panel !== lead)] : [];
  // Large type leaves room for fewer.
  return look.value.presenting && asked.length === 0 ? ordered.slice(0, 3) : ordered;
}

/** One large panel beside a column of small ones, or one enlarged panel alone. */
export function Stage() {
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
    html`<div class="place" key=${part.name} style=${{ "--share": enlarged ? 2 : share(part) }}>
      <${Lazy} part=${part} retry=${lab.plan} large=${part === (enlarged ?? lead)} />
    </div>`;
  return html`<div class="stage ${lead && small.length > 0 ? "" : "single"}">
    ${lead && place(lead)}
    ${small.length > 0 && html`<div class="column" key="column">${small.map(place)}</div>`}
  </div>`;
}
