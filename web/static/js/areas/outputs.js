// What each run learned, and the network diagram.

/** @param {import("./index.js").LabStore} lab */
const hasNetwork = (lab) => lab.plan.data;

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/outputs.css",
  panels: [
    {
      name: "output",
      label: "output.title",
      order: 20,
      height: 0.95,
      load: () => import("../outputs/panel.js"),
      applies: hasNetwork,
      shown: hasNetwork,
      lead: () => 40,
    },
    {
      name: "network",
      label: "network.title",
      order: 30,
      load: () => import("../outputs/network.js"),
      applies: hasNetwork,
      shown: hasNetwork,
    },
  ],
};
