import { useLayoutEffect } from "../base/preact.js";
import { shownPanels } from "./panels.js";

/** A surface that has not come by then, in milliseconds, holds the race no longer. */
const longestWait = 4000;

/**
 * Holds a race at epoch 0 until its surface has a first picture, so that nobody misses how it begins.
 * @param {import("./store.js").LabStore} lab
 */
export function useRaceStart(lab) {
  useLayoutEffect(() => {
    let drawn = "";
    let timer = 0;
    const surface = () => JSON.stringify([lab.plan?.data?.key, lab.plan?.surface]);
    function check() {
      const shown = lab.plan && shownPanels(lab).some(({ name }) => name === "surface");
      if (!shown) drawn = "";
      if (lab.atStart && (!shown || drawn === surface())) lab.release();
      if (lab.atStart) {
        timer ||= setTimeout(() => lab.release(), longestWait);
      } else {
        clearTimeout(timer);
        timer = 0;
      }
    }
    function note() {
      if (!lab.views.arrived.value.startsWith("surface")) return;
      drawn = surface();
      if (lab.atStart) check();
    }
    const stops = [lab.changed.listen(check), lab.views.arrived.listen(note)];
    lab.holdsRaces = true;
    return () => {
      for (const stop of stops) stop();
      clearTimeout(timer);
      lab.holdsRaces = false;
      lab.release();
    };
  }, [lab]);
}
