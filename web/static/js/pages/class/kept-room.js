// The rooms that this browser remembers.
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
