// The Class page, and the teacher's bar on the Lab and Lessons pages.

/**
 * A room's code that this browser keeps between pages: the one it teaches, or the one it joined.
 * @param {"teaching" | "joined"} name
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

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/rooms.css",
  pages: [{ name: "class", label: "class.title", load: () => import("../rooms/page.js") }],
  slots: [
    {
      slot: "banner",
      name: "room",
      load: () => import("../rooms/presenter.js"),
      applies: () => ["lab", "lessons"].includes(document.documentElement.dataset.page ?? "") && keptRoom("teaching"),
    },
  ],
};
