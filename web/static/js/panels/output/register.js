// What each run has learned, and the tools that paint its data.
import { painting } from "./painting.js";

/** @typedef {import("../../lab/store.js").LabStore} LabStore */

/** @param {LabStore} lab */
const isRadial = (lab) => lab.plan.runs.some((run) => run.shape?.layers[0].activation === "gaussian");

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/output/style.css",
  panel: {
    name: "output",
    label: "output.title",
    load: () => import("./panel.js"),
    shown: () => true,
    lead: () => 40,
  },
  slots: [
    { slot: "output-layer", name: "radial", load: () => import("./radial.js"), applies: isRadial },
    { slot: "output-tools", name: "radial", load: () => import("./radial-tools.js"), applies: isRadial },
    {
      slot: "output-layer",
      name: "stage",
      load: () => import("./stage-rows.js"),
      applies: (lab) => lab.plan.document.data?.parts?.length,
    },
    { slot: "output-tools", name: "paint", load: () => import("./paint-tools.js") },
    {
      slot: "output-layer",
      name: "paint",
      load: () => import("./paint-layer.js"),
      applies: (lab) => painting.begun && lab.allows("problem"),
    },
    {
      slot: "background",
      name: "resume-painting",
      load: () => import("./resume-painting.js"),
      applies: (lab) => lab.option("data.cleared") && lab.allows("problem"),
    },
  ],
};
