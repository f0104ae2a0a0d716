import { t, toast } from "../../kit.js";
import { LabStore } from "../../lab/store.js";

/** The teacher's lab on a student's screen, who may look at it in their own way but not ahead of the class. */
export class FollowedLab extends LabStore {
  /** True while the class is to predict something. */
  predicting = false;

  /** @param {string} address */
  constructor(address) {
    super({ address, following: true });
  }

  /** @param {string} key @param {unknown} value */
  setOption(key, value) {
    // These show what is there already, from another side. The basins are the end of every run.
    const harmless = key === "run" || (key.startsWith("surface.") && value !== "basins");
    if (this.predicting && !harmless) return void toast(t("class.predict-first"));
    return super.setOption(key, value);
  }

  /** Every dialog works on the whole experiment, and so on its end and its rows. @param {string} name */
  open(name, props = {}) {
    if (this.predicting) toast(t("class.predict-first"));
    else if ("withheld" in (this.experiment.data ?? {})) toast(t("class.table-withheld"));
    else super.open(name, props);
  }
}
