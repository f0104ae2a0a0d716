// The strip above the Lab page's panels: the title, a sentence on what to watch and try, and the way to a lesson.
import { takeHome } from "../base/api.js";
import { withAllWords } from "../base/words.js";
import { hasWords, html, language, runName, t, useEffect, useLab, useState } from "../kit.js";
import { shownPanels } from "../lab/panels.js";
import { presetOf } from "../lab/problem.js";
import { holds, narrate, standings } from "../lab/scene-sentence.js";
import { useVerdicts } from "../lab/verdict.js";
import { Title } from "./title.js";

/** A sentence is read out once it has stood for so long, and not at each move of a slider. */
const restMs = 1200;
/** A name that is wider, in Latin letters, would not leave room for its sentence. */
const widestName = 28;
const space = language === "zh" ? "" : " ";

/** @param {string} name */
const fits = (name) => name.replace(/[^ -~]/g, "..").length <= widestName;

/** @param {{text: string, hint?: string}} props */
function Sentence({ text, hint = "" }) {
  const [spoken, setSpoken] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(`${text} ${hint}`), restMs);
    return () => clearTimeout(timer);
  }, [text, hint]);
  return html`<p class="scene-sentence" aria-hidden="true">${text}${space}<b>${hint}</b></p>
    <p class="visually-hidden" aria-live="polite">${spoken}</p>`;
}

/** A problem's line from the gallery, whose words are not in the first load. @param {{name: string}} props */
function About({ name }) {
  const [, setArrived] = useState(false);
  useEffect(() => withAllWords(() => setArrived(true)), []);
  return html`<${Sentence} text=${hasWords(`about.${name}`) ? t(`about.${name}`) : ""} />`;
}

/** @param {{scene?: import("../lab/types.js").Preset}} props the scene that the experiment grew from */
function Race({ scene }) {
  const lab = useLab();
  const runs = useVerdicts().map((verdict, run) => {
    const { epoch, error, stop } = lab.frame.runs[run];
    const name = runName(lab, run);
    return { epoch, error, stop, verdict: verdict?.title, name: fits(name) ? name : t("scene.one-run") };
  });
  const whole = scene && lab.accepted && holds(scene, lab.accepted);
  const again = scene && { id: "scene.again", args: { name: t(`preset.${scene.name}`) } };
  const { said, hint } = whole ? narrate(scene, runs) : { said: standings(runs), hint: again };
  // A slider that steers does something else than the scene promises.
  const possible = whole ? lab.allows("params") && lab.mode === "redraw" : lab.allows("problem");
  const curves = shownPanels(lab).some(({ name }) => name === "error");
  const apt = said.filter(({ id }) => curves || id !== "scene.racing"); // it points at the error curves
  return html`<${Sentence} text=${apt.map((message) => t(message)).join(space)} hint=${hint && possible ? t(hint) : ""} />`;
}

export function SceneLine() {
  const lab = useLab();
  // The experiment that is running, since the frames are about that one.
  const experiment = lab.accepted ?? lab.experiment;
  const scene = presetOf({ experiment }, "scene");
  const preset = scene ?? presetOf({ experiment }, "problem");
  const about = !scene && preset && holds(preset, experiment) && preset.name;
  // A homework copy has no lessons, and a scene's sentences would give its answers away.
  if (takeHome?.homework) return html`<div class="scene-line"><${Title} /></div>`;
  return html`<div class="scene-line">
    <${Title} />
    ${about ? html`<${About} name=${about} />` : html`<${Race} scene=${scene} />`}
    ${preset?.lesson && html`<a class="scene-lesson" href="lessons#${preset.lesson}">${t("scene.lesson")}</a>`}
  </div>`;
}
