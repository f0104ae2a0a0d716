// Gathers what each area adds to the page. Area modules load with the page, so they hold only
// names and rules, and everything else comes through `load`.
import course from "./course.js";
import data from "./data.js";
import diagnosis from "./diagnosis.js";
import figures from "./export.js";
import learners from "./learners.js";
import lessons from "./lessons.js";
import outputs from "./outputs.js";
import rooms from "./rooms.js";
import shell from "./shell.js";
import study from "./study.js";
import surface from "./surface.js";

/**
 * @typedef {import("../lab/store.js").LabStore} LabStore
 * @typedef {import("../ui/lazy.js").Loadable & {name: string, applies?: (lab: LabStore) => unknown}} Part
 *
 * @typedef {object} PanelRules
 * @property {string} label the catalogue entry that names it
 * @property {number} order its place among the small panels
 * @property {(lab: LabStore) => unknown} [shown] whether it appears unasked; without this it waits in the Panels menu
 * @property {(lab: LabStore) => number} [lead] its claim to the large place; the highest wins
 * @property {number | ((lab: LabStore) => number)} [height] its share of the column of small panels; 1 unless given
 *
 * @typedef {"banner" | "background" | "problem" | "network" | "sidebar" | "outcome" | "card" | "card-more"
 *   | "output-tools" | "output-layer" | "unit-mark" | "surface-layer"} SlotName
 *
 * @typedef {object} Area
 * @property {string} [style] a style sheet that loads with the area's first part
 * @property {(Part & PanelRules)[]} [panels]
 * @property {(Part & {panel: string, label: string})[]} [tabs]
 * @property {(Part & {slot: SlotName})[]} [slots]
 * @property {(Part & {action?: string})[]} [dialogs] `action` is the catalogue entry of a button in the header
 * @property {(Part & {label?: string, bare?: boolean})[]} [pages] `label` puts it in the header; `bare` has no header
 */

const areas = [shell, surface, outputs, diagnosis, study, course, learners, data, figures, lessons, rooms];

/**
 * @template {Part} T
 * @param {(area: Area) => T[] | undefined} pick
 */
const gather = (pick) => areas.flatMap((area) => (pick(area) ?? []).map((part) => ({ style: area.style, ...part })));

export const panels = gather((area) => area.panels).sort((a, b) => a.order - b.order);
export const pages = gather((area) => area.pages);
export const dialogs = new Map(gather((area) => area.dialogs).map((dialog) => [dialog.name, dialog]));
const tabs = gather((area) => area.tabs);
const slots = gather((area) => area.slots);

/** @param {Part} part @param {LabStore} lab */
export const applies = (part, lab) => !part.applies || Boolean(part.applies(lab));

/** @param {string} panel @param {LabStore} lab */
export const tabsOf = (panel, lab) => tabs.filter((tab) => tab.panel === panel && applies(tab, lab));

/** @param {SlotName} slot @param {LabStore} lab */
export const partsOf = (slot, lab) => slots.filter((part) => part.slot === slot && applies(part, lab));
