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
      load: () => import("../outputs/panel.js"),
      applies: hasNetwork,
      shown: hasNetwork,
      lead: () => 40,
    },
    {
      name: "network",
      label: "network.title",
      order: 30,
      height: (lab) => (lab.plan.data?.columns.length === 1 ? 1 : 1.4),
      load: () => import("../outputs/network.js"),
      applies: hasNetwork,
      shown: hasNetwork,
    },
  ],
};
