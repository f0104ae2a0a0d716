// The parts that main.js lists: panels, dialogs, pages, and what they add to each other. A
// registration loads with the page, so it holds only names and rules; the rest comes through `load`.

/**
 * @typedef {import("./store.js").LabStore} LabStore
 * @typedef {import("../ui/lazy.js").Loadable & {name: string, applies?: (lab: LabStore) => unknown}} Part
 *
 * @typedef {object} PanelRules
 * @property {string} label the catalogue entry that names it
 * @property {(lab: LabStore) => unknown} [shown] whether it appears unasked; without this it waits in the View menu
 * @property {(lab: LabStore) => number} [lead] its claim to the large place; the highest wins
 * @property {number | ((lab: LabStore) => number)} [height] its share of the column of small panels; 1 unless given
 *
 * @typedef {"banner" | "background" | "output-switches" | "output-tools" | "output-layer" | "surface-layer" | "class-teacher" | "share" | "lecture-actions" | "exercise-options" | "homework"} SlotName
 *
 * @typedef {object} Registration what one folder adds to the page
 * @property {string} [style] a style sheet that loads with the first of its parts
 * @property {Omit<Part, "applies"> & PanelRules} [panel] the server says where it applies (engine/analysis/panel)
 * @property {Part & {action?: string}} [dialog] `action` is the catalogue entry of a button in the header
 * @property {Part & {label?: string, bare?: boolean}} [page] `label` puts it in the header; `bare` has no header
 * @property {(Part & {panel: string, label: string})[]} [tabs]
 * @property {(Part & {slot: SlotName})[]} [slots]
 */

/** @type {NonNullable<Registration["panel"]>[]} */
export const panels = [];
/** @type {NonNullable<Registration["page"]>[]} */
export const pages = [];
/** @type {Map<string, NonNullable<Registration["dialog"]>>} */
export const dialogs = new Map();
/** @type {NonNullable<Registration["tabs"]>} */
const tabs = [];
/** @type {NonNullable<Registration["slots"]>} */
const slots = [];

/** @param {Registration} registration */
export function register({ style, panel, dialog, page, ...added }) {
  if (panel) panels.push({ style, ...panel });
  if (dialog) dialogs.set(dialog.name, { style, allWords: true, ...dialog });
  if (page) pages.push({ style, ...page });
  for (const tab of added.tabs ?? []) tabs.push({ style, ...tab });
  for (const slot of added.slots ?? []) slots.push({ style, allWords: Boolean(page), ...slot });
}

/** @param {Part} part @param {LabStore} lab */
export const applies = (part, lab) => !part.applies || Boolean(part.applies(lab));

/** Whether the server says that a panel applies, with the run that is chosen. @param {LabStore} lab @param {string} name */
export const hasPanel = (lab, name) => lab.plan.runs[lab.chosen].panels.includes(name);

/** @param {LabStore} lab */
export const usablePanels = (lab) => panels.filter(({ name }) => hasPanel(lab, name));

/** @param {string} panel @param {LabStore} lab */
export const tabsOf = (panel, lab) => tabs.filter((tab) => tab.panel === panel && applies(tab, lab));

/** The parts in a panel's own slots, which are named after it. @param {string} panel @param {LabStore} lab */
export const partsIn = (panel, lab) => slots.filter((part) => part.slot.startsWith(`${panel}-`) && applies(part, lab));

/** @param {SlotName} slot */
export const slotsNamed = (slot) => slots.filter((part) => part.slot === slot);

/** @param {SlotName} slot @param {LabStore} lab */
export const partsOf = (slot, lab) => slotsNamed(slot).filter((part) => applies(part, lab));
