// The network diagram.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/network/style.css",
  panel: {
    name: "network",
    label: "network.title",
    load: () => import("./panel.js"),
    height: (lab) => (lab.plan.data?.columns.length === 1 ? 1 : 1.4),
    shown: () => true,
  },
  slots: [{ slot: "unit-mark", name: "stuck-units", load: () => import("./unit-marks.js") }],
};
