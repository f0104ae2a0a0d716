import { createContext, useContext, useLayoutEffect, useMemo, useState } from "../base/preact.js";
import { useSignal } from "../base/signal.js";

/** @typedef {import("./store.js").LabStore} LabStore */

export const LabContext = createContext(/** @type {LabStore} */ (/** @type {unknown} */ (null)));

/** The lab around this component, which renders again on every change but a new frame. */
export function useLab() {
  const lab = useContext(LabContext);
  useSignal(lab.changed);
  return lab;
}

/** The latest frame, whose runs match `lab.plan.runs`. While `following`, the component renders again with each. */
export function useFrame(following = true) {
  const lab = useContext(LabContext);
  useSignal(/** @type {import("../base/signal.js").Signal<any>} */ (following ? lab.frames : lab.changed));
  return lab.frame;
}

/**
 * A choice about what is shown, kept in the experiment's `view.options` so that links and rooms carry it.
 * @template T
 * @param {string} key such as "error.log"
 * @param {T} fallback
 * @returns {[T, (value: T) => void]}
 */
export function useOption(key, fallback) {
  const lab = useLab();
  return [lab.option(key) ?? fallback, (value) => lab.setOption(key, value)];
}

/** @type {import("./types.js").View} */
const waiting = { data: null, images: [], error: null, options: null, epoch: 0, final: false };

/**
 * The latest of a view that the server computes from what is on screen. Components that ask for the same
 * share one subscription. After a change of options the last answer stays until the next comes.
 * @template {keyof Go.view.ByName} Name
 * @param {Name | null} name null asks for nothing
 * @param {Go.view.ByName[Name]["options"]} [options]
 * @returns {import("./types.js").ViewOf<Name>}
 */
export function useView(name, options = {}) {
  const lab = useContext(LabContext);
  const key = JSON.stringify(options);
  const [, setSeen] = useState({});
  const latest = useMemo(() => ({ view: waiting }), [lab, name]);
  useLayoutEffect(() => {
    if (!name) return;
    return lab.views.watch(name, JSON.parse(key), (view) => {
      latest.view = view;
      setSeen({});
    });
  }, [lab, name, key]);
  return /** @type {import("./types.js").ViewOf<Name>} */ (latest.view);
}

/**
 * Asks for optional numbers in the frames, for as long as the component is shown.
 * @param {...("cost" | "gauge" | "shadow")} extras
 */
export function useExtras(...extras) {
  const lab = useContext(LabContext);
  useLayoutEffect(() => lab.wantExtras(extras), [lab, extras.join()]);
}
