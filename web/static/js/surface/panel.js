import {
  html,
  Lazy,
  look,
  Panel,
  t,
  useEffect,
  useFrame,
  useLab,
  useOption,
  useSignal,
  useState,
  useView,
} from "../kit.js";
import { Contour } from "./contour.js";
import { Notices } from "./notices.js";
import { axesOf } from "./paths.js";

/** @type {Record<string, import("../ui/lazy.js").Loadable>} */
const parts = {
  "3d": { load: () => import("./relief.js") },
  plane: { load: () => import("./plane.js") },
  line: { load: () => import("./line.js") },
};

/** @param {{large?: boolean}} props */
export default function SurfacePanel({ large }) {
  const lab = useLab();
  const { settings, models } = lab.plan;
  const flat = axesOf(lab.plan).length === 1;
  const many = models[0].trained.length > 2;
  const tabs = [
    { value: "contour", label: flat ? "curve" : "contour", offered: true },
    { value: "3d", label: "relief", offered: !flat },
    { value: "steepness", label: "steepness", offered: !flat },
    { value: "plane", label: "plane", offered: many },
    { value: "line", label: "line", offered: !flat },
  ].flatMap(({ value, label, offered }) => (offered ? [{ value, label: t(`surface.${label}`) }] : []));
  const title = settings.function ? "surface.functionTitle" : flat ? "surface.curveTitle" : "surface.title";

  /** @param {string} tab */
  function body(tab) {
    if (parts[tab]) return html`<${Lazy} key=${tab} part=${parts[tab]} retry=${lab.plan} />`;
    if (tab === "contour")
      return html`<${ContourWithStep} roomy=${large || lab.enlarged === "surface"} /><${Notices} />`;
    return html`<${Contour} steepness /><p class="surface-note">${t("surface.steepnessNote")}</p><${Notices} />`;
  }
  return html`<${Panel} name="surface" title=${t(title)} tabs=${tabs}>${body}<//>`;
}

/** The contour and, while paused, the chosen run's last step. @param {{roomy: boolean}} props */
function ContourWithStep({ roomy }) {
  const lab = useLab();
  const frame = useFrame();
  const [wanted, setWanted] = useOption("surface.step", roomy && innerWidth > 760);
  const [drawing, setDrawing] = useState(/** @type {typeof import("./step.js") | null} */ (null));
  const run = lab.chosen;
  const steps = !["genetic", "rbf-fit"].includes(lab.plan.runs[run].algorithm);
  const possible = steps && (!lab.playing || frame.ended) && frame.runs[run]?.epoch > 0;
  // A race that has merely run to its end keeps the whole picture until the step is asked for.
  const open = possible && wanted && !lab.playing;
  const view = useView(open ? "surface-step" : null, { run, dark: useSignal(look).dark });
  useEffect(() => void (open && import("./step.js").then(setDrawing)), [open]);
  function show() {
    lab.pause();
    if (!wanted) setWanted(true);
  }
  const overlay = open && view.data && drawing ? drawing.stepOverlay(lab, view.data) : undefined;
  return html`<div class="surface-beside">
    <${Contour} overlay=${overlay}>
      ${possible && !open && html`<button type="button" class="surface-ask" name="show-step" onClick=${show}>${t("surface.step.title")}</button>`}
    <//>
    ${open && drawing && html`<${drawing.StepCard} view=${view} onClose=${() => setWanted(false)} />`}
  </div>`;
}
