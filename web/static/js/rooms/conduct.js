// The teacher's buttons for handing an experiment out, pausing everyone and calling them back.
import {
  Checkbox,
  catalog,
  Dialog,
  Field,
  findAlgorithm,
  html,
  NumberBox,
  runName,
  Select,
  t,
  useState,
} from "../kit.js";
import { order } from "./news.js";

/** @typedef {{lab: import("./news.js").LabStore, room: import("./news.js").Room, onBegun?: () => void}} Props */

/** @param {Props} props `lab` holds the experiment to hand out */
export function Conduct({ lab, room, onBegun }) {
  const [kind, setKind] = useState("");
  const { code, activity } = room;
  /** @param {string} name @param {() => void} action */
  const button = (name, action, tone = "") =>
    html`<button type="button" key=${name} class="button ${tone}" name=${name} onClick=${action}>${t(`class.${name}`)}</button>`;
  if (activity?.open) {
    return [
      button(activity.paused ? "go-on" : "pause-all", () => order(code, { paused: !activity.paused })),
      button("call-back", () => order(code, { working: false }), "primary"),
    ];
  }
  return html`${lab.plan && ["explore", "challenge"].map((name) => button(name, () => setKind(name)))}
    ${kind && html`<${HandOut} lab=${lab} room=${room} onBegun=${onBegun} challenge=${kind === "challenge"} onClose=${() => setKind("")} />`}`;
}

/** The sliders that are on these runs' cards. @param {import("../lab/types.js").Run[]} runs */
const slidersOf = (runs) =>
  runs
    .flatMap(({ algorithm }) => findAlgorithm(algorithm)?.params.filter((param) => param.primary) ?? [])
    .map(({ name }) => name);

/**
 * The students' copy, without the teacher's study, which would do the exploring for them.
 * @param {import("./news.js").Experiment} experiment
 * @param {number} run the one run to keep, or -1 for all
 * @param {object} [stop] a challenge's goal and limit
 */
function copyOf(experiment, run, stop) {
  const { study, ...copy } = structuredClone(experiment);
  const { panels, lead, controls, ...view } = copy.view ?? {};
  copy.view = {
    ...view,
    panels: panels?.filter((name) => name !== "study"),
    lead: lead === "study" ? undefined : lead,
  };
  if (run >= 0) Object.assign(copy, { runs: [copy.runs[run]], view: { ...copy.view, run: 0 } });
  const owner = copy.runs[0].stop ? copy.runs[0] : copy;
  if (stop) owner.stop = { ...owner.stop, ...stop };
  return copy;
}

/** @param {Props & {challenge: boolean, onClose: () => void}} props */
function HandOut({ lab, room, challenge, onBegun, onClose }) {
  // The teacher's lab may move on in another window while this is open.
  const [{ plan, experiment, chosen }] = useState({ plan: lab.plan, experiment: lab.experiment, chosen: lab.chosen });
  const { document } = plan;
  const [run, setRun] = useState(chosen);
  const [changed, setChanged] = useState(/** @type {Record<string, boolean>} */ ({}));
  const [typed, setTyped] = useState({});
  const usual = document.runs[run]?.stop ?? document.stop;
  const stop = { goal: usual.goal || (document.function ? 0 : 0.001), epochs: usual.epochs, ...typed };
  const sliders = [...new Set(slidersOf(run < 0 ? document.runs : [document.runs[run]]))];
  const others = ["params", "algorithm", "start", "mode", ...(document.function ? [] : ["network"])];
  if (!challenge) others.push("stop", "runs", "problem");
  const suggested = experiment.view?.controls ?? sliders;
  /** @param {string} name */
  const ticked = (name) => changed[name] ?? suggested.includes(name);
  // Another algorithm comes with all its parameters, another run with its algorithm, and another problem with everything.
  /** @param {string} name @returns {boolean} */
  function implied(name) {
    const by = sliders.includes(name) ? "params" : ({ params: "algorithm", algorithm: "runs" }[name] ?? "problem");
    return by !== name && others.includes(by) && (ticked(by) || implied(by));
  }
  const controls = [...sliders, ...others].filter((name) => ticked(name) || implied(name));

  async function begin() {
    const task = {
      experiment: copyOf(experiment, run, challenge ? stop : undefined),
      controls,
      speed: lab.speed,
      challenge,
    };
    if (!(await order(room.code, { begin: task }))) return;
    onClose();
    onBegun?.();
  }
  /** @param {string} name */
  const box = (name) =>
    html`<${Checkbox} key=${name} name=${`allow-${name}`} label=${t(sliders.includes(name) ? `param.${name}` : `class.control.${name}`)}
      value=${controls.includes(name)} disabled=${implied(name)}
      onChange=${(/** @type {boolean} */ on) => setChanged({ ...changed, [name]: on })} />`;
  const runs = document.runs.map((_, value) => ({ value, label: runName({ plan }, value) }));
  const kind = challenge ? "challenge" : "explore";

  return html`<${Dialog} class="room-hand-out" title=${t(`class.${kind}-title`)} onClose=${onClose}
    actions=${html`<button type="button" class="button primary" name="begin" disabled=${challenge && controls.length === 0}
      onClick=${begin}>${t("class.begin")}</button>`}>
    <p class="muted">${t(`class.${kind}-help`)}</p>
    ${
      runs.length > 1 &&
      html`<${Field} label=${t("class.run")}>
        <${Select} name="run" label=${t("class.run")} value=${run} onChange=${setRun}
          options=${challenge ? runs : [...runs, { value: -1, label: t("class.all-runs") }]} />
      <//>`
    }
    ${
      challenge &&
      html`<${Field} label=${t("page.goal")}>
          <${NumberBox} name="challenge-goal" label=${t("page.goal")} value=${stop.goal} min=${document.function ? undefined : 0}
            onChange=${(/** @type {number} */ goal) => setTyped({ ...typed, goal })} />
        <//>
        <${Field} label=${t("class.limit")}>
          <${NumberBox} name="challenge-epochs" label=${t("class.limit")} value=${stop.epochs} whole min=${1} max=${catalog.limits.epochs} digits=${7}
            onChange=${(/** @type {number} */ epochs) => setTyped({ ...typed, epochs })} />
        <//>`
    }
    <fieldset><legend>${t("class.may-change")}</legend>${[...sliders, ...others].map(box)}</fieldset>
  <//>`;
}
