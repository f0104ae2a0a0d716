// What the user has unfolded. It belongs to the browser and not to the experiment, so a link does not carry it.
import { look } from "../base/look.js";
import { Signal, useSignal } from "../base/signal.js";
import { useLab } from "./hooks.js";

function stored() {
  try {
    return [...JSON.parse(localStorage.getItem("unfolded") ?? "[]")];
  } catch {
    return [];
  }
}

/** @type {Signal<string[]>} */
const unfolded = new Signal(stored());

/**
 * Whether a fold is open, and what toggles it. A lab with a list of controls, as in a lesson, has no folds:
 * it shows what it offers. But a step that was made in the lab and offers only sliders is projected as that lab is.
 * @param {string} name
 * @returns {{open: boolean, toggle?: () => void}}
 */
export function useFold(name) {
  const names = useSignal(unfolded);
  const { controls, experiment } = useLab();
  const listed = controls ?? experiment.view?.controls;
  const asLab = name === "more-presenting" && experiment.view?.options?.folds && `${listed}` === "params";
  if (listed && !asLab) return { open: true };
  const open = names.includes(name);
  function toggle() {
    unfolded.set(open ? names.filter((other) => other !== name) : [...names, name]);
    try {
      localStorage.setItem("unfolded", JSON.stringify(unfolded.value));
    } catch {} // storage is blocked, so it lasts as long as the page
  }
  return { open, toggle };
}

/**
 * The fold of "More controls". Present mode has its own, so that what suits the desk is not projected.
 * While that is folded the lab is `bare`: it keeps only what the back row needs.
 */
export function useMore() {
  const { presenting } = useSignal(look);
  const fold = useFold(presenting ? "more-presenting" : "more");
  return { ...fold, bare: presenting && !fold.open };
}
