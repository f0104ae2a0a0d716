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
  useRef,
  useSignal,
  useState,
  useView,
} from "../../kit.js";
import { useMore } from "../../lab/folds.js";
import { Contour } from "./contour.js";
import { Notices } from "./notices.js";

/** @type {Record<string, import("../../ui/lazy.js").Loadable>} */
const parts = {
  "3d": { load: () => import("./surface-3d.js") },
  plane: { load: () => import("./plane.js") },
  line: { load: () => import("./line.js") },
};

/** Reading innerWidth instead would lay the page out in the middle of every frame. */
const phone = matchMedia("(max-width: 760px)");

/** @param {{large?: boolean}} props */
export default function SurfacePanel({ large }) {
  const lab = useLab();
  const { title, tabs: offered, y } = lab.plan.surface;
  const tabs = offered.map((value) => ({ value, label: t(y < 0 ? "surface.curve" : `surface.${value}`) }));

  /** @param {string} tab */
  function body(tab) {
    if (parts[tab]) return html`<${Lazy} key=${tab} part=${parts[tab]} retry=${lab.plan} />`;
    if (tab === "contour") return html`<${ContourWithStep} large=${large} /><${Notices} />`;
    return html`<${Contour} steepness /><p class="surface-note">${t("surface.steepnessNote")}</p><${Notices} />`;
  }
  return html`<${Panel} name="surface" title=${t(title)} tabs=${tabs} mainTabs=${2}>${body}<//>`;
}

/**
 * The contour and, while paused, the chosen run's last step. Unless the option "surface.step" says
 * otherwise, its close-up opens when the user goes epoch by epoch, and there is room.
 * @param {{large?: boolean}} props
 */
function ContourWithStep({ large }) {
  const lab = useLab();
  const frame = useFrame();
  const seen = useRef({ epoch: frame.epoch, playing: true, stepping: false }).current;
  seen.stepping = !lab.playing && (seen.stepping || (!seen.playing && Math.abs(frame.epoch - seen.epoch) === 1));
  // A last frame may follow the pause, so playing counts until the server has said that it stopped.
  Object.assign(seen, { epoch: frame.epoch, playing: frame.playing });
  const { presenting, dark } = useSignal(look);
  // Beside other panels, a small panel or large type leaves the close-up no room.
  const cramped = !phone.matches && lab.enlarged !== "surface" && (presenting || !large);
  const roomy = !phone.matches && !cramped && (lab.enlarged === "surface" || seen.stepping);
  const madeRoom = useRef(false);
  const [wanted, setWanted] = useOption("surface.step", roomy);
  const [drawing, setDrawing] = useState(/** @type {typeof import("./step.js") | null} */ (null));

  const run = lab.chosen;
  const { exact } = lab.plan.runs[run];
  const possible = lab.plan.surface.stepping.includes(run) && frame.runs[run]?.epoch > 0;
  const open = possible && wanted && !lab.playing;
  const drawn = open || (possible && exact && !lab.playing);
  const view = useView(drawn ? "surface-step" : null, { run, dark });
  useEffect(() => void (drawn && import("./step.js").then(setDrawing)), [drawn]);
  function show() {
    lab.pause();
    madeRoom.current = cramped;
    if (cramped) lab.update({ enlarged: "surface" });
    if (!wanted) setWanted(true);
  }
  function hide() {
    if (madeRoom.current) lab.update({ enlarged: "" });
    setWanted(false);
  }
  // The close-up is made for the back row, so Present mode always offers it.
  const offered = (useMore().open || presenting) && possible && !open && (!lab.playing || frame.ended);
  return html`<div class="surface-beside">
    <${Contour} overlay=${view.data && drawing?.stepOverlay(lab, view.data, open)}
      tools=${offered && html`<button type="button" class="surface-ask" name="show-step" onClick=${show}>${t("surface.step.title")}</button>`} />
    ${open && drawing && html`<${drawing.StepCard} view=${view} onClose=${hide} />`}
  </div>`;
}
