// What a run's card loads when it needs it.

/** @typedef {import("../lab/store.js").LabStore} LabStore */

/** @param {LabStore} lab */
const hasParts = (lab) => lab.plan.document.data?.parts?.length;

/** @type {import("../lab/parts.js").Registration} */
export default {
  style: "static/js/cards/more.css",
  slots: [
    { slot: "outcome", name: "verdict", load: () => import("./outcome.js") },
    { slot: "card", name: "stages", load: () => import("./schedule.js"), applies: hasParts },
    {
      slot: "card",
      name: "search",
      load: () => import("./search-note.js"),
      applies: ({ plan }) => plan.document.runs.some((run) => run.search),
    },
    { slot: "card-more", name: "search", load: () => import("./search.js") },
    { slot: "card-more", name: "stages", load: () => import("./stage-count.js"), applies: hasParts },
  ],
};
