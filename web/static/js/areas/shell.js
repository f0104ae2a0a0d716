// The lab's own panel.

/** @type {import("./index.js").Area} */
export default {
  panels: [
    {
      name: "error",
      label: "page.error",
      order: 10,
      height: 1.45,
      load: () => import("../error/panel.js"),
      shown: () => true,
      lead: () => 10,
    },
  ],
};
