import { look } from "../base/look.js";
import { panels, usablePanels } from "./parts.js";

/** The least claim to the large place of a panel that needs much of the column otherwise. */
const tallClaim = 50;

/**
 * The panels on screen, with the one that takes the large place first.
 * @param {import("./store.js").LabStore} lab
 */
export function shownPanels(lab) {
  const { view } = lab.experiment;
  const usable = usablePanels(lab);
  const names = lab.panels ?? (view?.panels && [...new Set([...view.panels, view.lead])]);
  const asked = (names ?? []).flatMap((name) => usable.filter((panel) => panel.name === name));
  const usual = usable.filter((panel) => panel.shown?.(lab) || panel.name === view?.lead);
  // When the panel that the others were chosen around no longer applies, the usual ones fill in for it.
  const headless = !lab.panels && view?.panels && !asked.some(({ name }) => name === (view.lead ?? view.panels?.[0]));
  const shown = asked.length > 0 && !headless ? asked : usable.filter((p) => usual.includes(p) || asked.includes(p));
  const strongest =
    shown === asked ? asked[0] : [...shown].sort((a, b) => (b.lead?.(lab) ?? 0) - (a.lead?.(lab) ?? 0))[0];
  const lead = shown.find((panel) => panel.name === view?.lead) ?? strongest;
  const ordered = lead ? [lead, ...shown.filter((panel) => panel !== lead)] : [];
  if (asked.length > 0) return ordered;
  // A tall panel that gives up the large place, as the surface does to a study, stays whole at the head of a shorter column.
  const displaced = view?.lead && ordered.slice(1).find((panel) => (panel.lead?.(lab) ?? 0) >= tallClaim);
  if (displaced) return [...new Set([lead, displaced, ...ordered])].slice(0, 3);
  // Large type leaves room for fewer.
  return look.value.presenting ? ordered.slice(0, 3) : ordered;
}

/** Adds a panel to those on screen, or takes it away. @param {import("./store.js").LabStore} lab @param {string} name @param {boolean} on */
export function togglePanel(lab, name, on) {
  const shown = shownPanels(lab);
  const lead = shown[0]?.name;
  const wanted = panels.filter((panel) => (panel.name === name ? on : shown.includes(panel)));
  // A panel made for the large place, such as a study, takes it when it is added.
  const claim = (/** @type {string} */ other) => panels.find((panel) => panel.name === other)?.lead?.(lab) ?? 0;
  const leads = on && claim(name) > claim(lead) ? name : lead;
  const strongest = [...wanted].sort((a, b) => claim(b.name) - claim(a.name))[0]?.name;
  lab.update({ panels: undefined, enlarged: "" });
  lab.show({ panels: wanted.map((panel) => panel.name), lead: name === lead ? strongest : leads });
}
