// The Class page, and the teacher's bar on the Lab and Lessons pages.
import { taught } from "./kept-room.js";

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/pages/class/style.css",
  page: { name: "class", label: "class.title", load: () => import("./page.js") },
  slots: [
    {
      slot: "banner",
      name: "room",
      load: () => import("./presenter.js"),
      applies: () => ["lab", "lessons"].includes(document.documentElement.dataset.page ?? "") && taught.value,
    },
  ],
};
