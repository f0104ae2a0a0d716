// Every panel, in the order of the View menu. This file loads with the page, so it holds only names and rules.
// The server says where a panel applies (engine/analysis/panel).
import { findAlgorithm } from "../base/catalog.js";
import { hasPanel } from "../lab/parts.js";

/**
 * @typedef {import("../lab/parts.js").Registration} Registration
 * @typedef {Omit<NonNullable<Registration["panel"]>, "name" | "label"> & Pick<Registration, "tabs" | "slots">} Entry
 */

const always = () => true;
/** A panel that is made for one topic takes the large place. */
const topical = () => 80;

/** A table that was dropped or came in an experiment file, and is not a few rows to work by hand. @param {import("../lab/store.js").LabStore} lab */
function isOwnTable({ experiment: { data }, options }) {
  if (options["data.source"]) return true;
  return data?.stored || (data?.split && !data.name && !data.formula && !options.preset && !options["data.painted"]);
}

/** @param {import("../lab/store.js").LabStore} lab */
const isRadial = (lab) => lab.plan.runs.some((run) => run.shape?.layers[0].activation === "gaussian");

/** @param {"Radial" | "RadialTools" | "StageRows"} name */
const outputLayer = (name) => ({
  load: async () => ({ default: (await import("./output/layers.js"))[name] }),
  allWords: true,
});

/** @type {Record<string, Entry>} */
const panels = {
  error: {
    load: () => import("./error/panel.js"),
    height: (lab) => (lab.plan.output?.sets?.length ? 1.8 : 1.45), // the key to the sets takes two lines
    shown: always,
    lead: () => 10,
  },
  output: {
    load: () => import("./output/panel.js"),
    // With no picture over the inputs, it would only repeat a tab of the results, too small to read.
    shown: (lab) => lab.plan.output?.dimensions || !isOwnTable(lab),
    lead: () => 40,
    slots: [
      {
        slot: "background",
        name: "resume-painting",
        load: () => import("./output/paint-tools.js"),
        applies: (lab) => lab.option("data.cleared") && lab.allows("problem"),
      },
      { slot: "output-switches", name: "radial", ...outputLayer("RadialTools"), applies: isRadial },
      { slot: "output-layer", name: "radial", ...outputLayer("Radial"), applies: isRadial },
      {
        slot: "output-layer",
        name: "stage",
        ...outputLayer("StageRows"),
        applies: (lab) => lab.plan.document.data?.parts?.length,
      },
    ],
  },
  network: {
    load: () => import("./network/panel.js"),
    height: (lab) => (lab.plan.data?.columns.length === 1 ? 1 : 1.4),
    shown: always,
  },
  results: {
    load: () => import("./results/panel.js"),
    allWords: true,
    height: 2.5,
    shown: isOwnTable,
    lead: () => 60,
  },
  surface: {
    load: () => import("./surface/panel.js"),
    height: 1.8,
    shown: (lab) => lab.plan.surface.exact || lab.experiment.surface || lab.option("surface.kept"),
    lead: (lab) => (lab.plan.surface.exact || lab.option("surface.kept") ? 50 : 5),
    slots: [
      {
        slot: "output-tools",
        name: "show-surface",
        load: () => import("./surface/offer.js"),
        applies: ({ plan }) => plan.surface.tabs.includes("plane") && plan.runs.some((run) => run.onSurface),
      },
    ],
  },
  cost: { load: () => import("./cost/panel.js") },
  gauges: { load: () => import("./gauges/panel.js"), height: 1.55 },
  study: {
    load: () => import("./study/panel.js"),
    allWords: true,
    height: 1.3,
    shown: (lab) => ["trials", "sweep"].includes(lab.experiment.study?.kind ?? ""),
    lead: topical,
    tabs: [
      {
        panel: "surface",
        name: "basins",
        label: "study.basins",
        load: () => import("./study/basins.js"),
        applies: (lab) => lab.plan.runs.some((run) => run.onSurface),
      },
    ],
  },
  neuron: {
    load: () => import("./neuron/panel.js"),
    allWords: true,
    height: 3,
    lead: topical,
    slots: [
      {
        slot: "output-layer",
        name: "neuron-inputs",
        load: async () => ({ default: (await import("./neuron/panel.js")).InputsMark }),
        applies: (lab) => hasPanel(lab, "neuron") && (lab.panels ?? lab.experiment.view?.panels)?.includes("neuron"),
      },
    ],
  },
  perceptron: { load: () => import("./perceptron/panel.js"), allWords: true, height: 3, shown: always, lead: topical },
  walkthrough: { load: () => import("./walkthrough/panel.js"), allWords: true, height: 3, lead: topical },
  yours: { load: () => import("./yours/panel.js"), allWords: true, height: 3, shown: always, lead: topical },
  genetic: {
    load: () => import("./genetic/panel.js"),
    allWords: true,
    height: 3,
    shown: (lab) =>
      lab.plan.document.function && lab.plan.runs.every((run) => findAlgorithm(run.algorithm)?.traits.breeds),
    lead: topical,
    slots: [
      {
        slot: "surface-layer",
        name: "population",
        load: () => import("./genetic/population.js"),
        applies: (lab) => lab.plan.runs.some((run) => run.search || findAlgorithm(run.algorithm)?.traits.population),
      },
    ],
  },
  application: {
    load: () => import("./application/panel.js"),
    allWords: true,
    height: 2.5,
    shown: always,
    lead: topical,
  },
  digits: { load: () => import("./digits/panel.js"), allWords: true, height: 3, shown: always, lead: topical },
};

/** @type {Registration[]} */
export default Object.entries(panels).map(([name, { tabs, slots, ...rules }]) => ({
  style: `static/js/panels/${name}/style.css`,
  panel: { name, label: `${name}.title`, ...rules },
  tabs: tabs?.map((tab) => ({ allWords: rules.allWords, ...tab })),
  slots: slots?.map((slot) => ({ allWords: rules.allWords, ...slot })),
}));
