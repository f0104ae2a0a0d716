import { html, useLayoutEffect, useMemo } from "../../base/preact.js";
import { t } from "../../base/words.js";
import { followAddress, opening, readAddress } from "../../lab/address.js";
import { Lab, useNewLab } from "../../layout/lab.js";
import { SceneLine } from "../../layout/scene-line.js";
import { toast } from "../../ui/toast.js";

/** The lab on the experiment in the address. */
export function LabPage() {
  const lab = useNewLab(useMemo(readAddress, []));
  useLayoutEffect(() => followAddress(lab), [lab]);
  useLayoutEffect(
    () =>
      lab.on("refused", ({ message }) => {
        if (lab.plan) return;
        // The link's experiment cannot run, and an empty page would help nobody.
        toast(t("page.link-refused", { reason: message }), "error");
        const { experiment, ...playhead } = opening();
        lab.load(experiment, playhead);
      }),
    [lab],
  );
  return html`<${Lab} lab=${lab}><${SceneLine} /><//>`;
}
