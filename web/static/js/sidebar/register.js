// What the sidebar loads when it needs it.

/** @type {import("../lab/parts.js").Registration} */
export default {
  style: "static/js/sidebar/more.css",
  slots: [
    {
      slot: "problem",
      name: "function",
      load: () => import("./function.js"),
      applies: (lab) => lab.plan.document.function,
    },
    {
      slot: "problem",
      name: "own-data",
      load: () => import("./data-summary.js"),
      applies: ({ experiment: { data } }) => data && !data.name,
    },
    { slot: "sidebar", name: "data-folds", load: () => import("./folds.js"), applies: (lab) => lab.plan.data },
  ],
};
