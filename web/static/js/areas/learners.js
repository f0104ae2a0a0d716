// RBF networks, genetic search, typed formulas, stages and applications.

/** @typedef {import("./index.js").LabStore} LabStore */

/** @param {LabStore} lab */
const evolves = ({ plan }) => plan.runs.some((run) => run.algorithm === "genetic");

/** @param {LabStore} lab */
const searches = ({ plan }) => plan.document.runs.some((run) => run.search);

/** @param {LabStore} lab */
const isRadial = ({ plan }) => plan.runs.some((run) => run.shape?.layers[0].activation === "gaussian");

/** @param {LabStore} lab */
const hasParts = ({ plan }) => plan.document.data?.parts?.length;

/** @param {LabStore} lab */
const isApplied = ({ plan }) => ["plant", "plant-inverse", "faults", "edges"].includes(plan.document.data?.name);

/** @param {LabStore} lab */
const hasData = ({ plan }) => plan.data;

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/learners.css",
  panels: [
    {
      name: "genetic",
      label: "genetic.title",
      order: 73,
      height: 3,
      load: () => import("../learners/genetic.js"),
      applies: evolves,
      shown: (lab) => lab.plan.document.function && lab.plan.runs.every((run) => run.algorithm === "genetic"),
      lead: () => 80,
    },
    {
      name: "application",
      label: "application.title",
      order: 74,
      height: 2.5,
      load: () => import("../learners/application.js"),
      applies: isApplied,
      shown: isApplied,
      lead: () => 80,
    },
  ],
  slots: [
    { slot: "output-layer", name: "radial", load: () => import("../learners/radial.js"), applies: isRadial },
    { slot: "output-tools", name: "radial", load: () => import("../learners/radial-tools.js"), applies: isRadial },
    { slot: "output-layer", name: "stage", load: () => import("../learners/stage-rows.js"), applies: hasParts },
    {
      slot: "surface-layer",
      name: "population",
      load: () => import("../learners/population.js"),
      applies: (lab) => evolves(lab) || searches(lab),
    },
    {
      slot: "problem",
      name: "function",
      load: () => import("../learners/function.js"),
      applies: (lab) => lab.plan.document.function,
    },
    { slot: "sidebar", name: "data-folds", load: () => import("../learners/folds.js"), applies: hasData },
    { slot: "card", name: "stages", load: () => import("../learners/schedule.js"), applies: hasParts },
    { slot: "card", name: "search", load: () => import("../learners/search-note.js"), applies: searches },
    { slot: "card-more", name: "search", load: () => import("../learners/search.js") },
    { slot: "card-more", name: "stages", load: () => import("../learners/stage-count.js"), applies: hasParts },
  ],
};
