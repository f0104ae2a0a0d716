// The user's own data, predictions, sharing and the embedded view.

/** @typedef {import("../lab/store.js").LabStore} LabStore */

/** @param {LabStore} lab */
const setsProblem = (lab) => lab.allows("problem");

/** Keeps the painting layer from loading until a brush is taken. */
export const painting = { begun: false };

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/data.css",
  slots: [
    { slot: "background", name: "drop", load: () => import("../data/drop.js"), applies: setsProblem, style: undefined },
    {
      slot: "background",
      name: "resume-painting",
      load: () => import("../data/resume-painting.js"),
      applies: (lab) => lab.option("data.cleared") && setsProblem(lab),
    },
    {
      slot: "problem",
      name: "own-data",
      load: () => import("../data/summary.js"),
      applies: ({ experiment: { data } }) => data && !data.name,
    },
    { slot: "output-tools", name: "data-tools", load: () => import("../data/tools.js") },
    {
      slot: "output-layer",
      name: "paint",
      load: () => import("../data/paint.js"),
      applies: (lab) => painting.begun && setsProblem(lab),
    },
  ],
  dialogs: [
    { name: "data", load: () => import("../data/dialog.js") },
    { name: "predict", load: () => import("../data/predict.js") },
    { name: "share", action: "data.share", load: () => import("../data/share.js") },
  ],
  pages: [{ name: "embed", bare: true, load: () => import("../data/embed.js") }],
};
