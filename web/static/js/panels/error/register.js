// The error curves.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  panel: {
    name: "error",
    label: "page.error",
    load: () => import("./panel.js"),
    height: 1.45,
    shown: () => true,
    lead: () => 10,
  },
};
