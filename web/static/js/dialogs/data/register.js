// The user's own data.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/dialogs/data/style.css",
  dialog: { name: "data", load: () => import("./dialog.js") },
  slots: [
    {
      slot: "background",
      name: "drop",
      load: () => import("./drop.js"),
      applies: (lab) => lab.allows("problem"),
      style: undefined,
    },
  ],
};
