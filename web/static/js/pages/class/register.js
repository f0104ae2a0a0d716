// The Class page, and the teacher's bar on the Lab and Lessons pages.
import { Signal } from "../../base/signal.js";

/**
 * A room's code that this browser keeps between pages: the one it teaches, that one again if it has
 * ended, or the one it joined.
 * @param {"teaching" | "ended" | "joined"} name
 * @param {string} [code] replaces it; "" forgets it
 */
export function keptRoom(name, code) {
  try {
    if (code !== undefined) localStorage.setItem(`room.${name}`, code);
    return localStorage.getItem(`room.${name}`) ?? "";
  } catch {
    return code ?? ""; // the browser blocks storage
  }
}

/** The code of the room that follows this browser's lab, in whichever tab it was chosen. */
export const taught = new Signal(keptRoom("teaching"));

/** @param {string} code "" for none */
export const teach = (code) => taught.set(keptRoom("teaching", code));

async function noticeOtherTabs() {
  if (keptRoom("teaching") === taught.value) return;
  taught.set(keptRoom("teaching"));
  const { currentLab } = await import("../../layout/lab.js");
  currentLab.value?.changed.notify(); // for it to ask again whether the bar applies
}
for (const type of ["storage", "pageshow"]) addEventListener(type, noticeOtherTabs);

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
