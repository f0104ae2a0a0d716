import { formatCount, formatNumber, html, Lazy, Menu, t, useFrame, useLab } from "../kit.js";
import { goTo } from "../lab/keys.js";
import { toneOf, useVerdicts } from "../lab/verdict.js";
import { applyFix, isRacing, tryRemedy, wayToFix } from "./remedy.js";

const evidence = { load: () => import("./evidence.js"), style: "static/js/cards/evidence.css", allWords: true };

/** How the run stands, from the frames alone. @param {{run: number}} props */
function PlainOutcome({ run }) {
  const { stop, epoch, error = Number.NaN } = useFrame().runs[run] ?? {};
  const tone = stop === "goal" ? "good" : stop === "diverged" ? "bad" : "";
  const facts = { epoch: formatCount(epoch), error: formatNumber(error) };
  return html`<span class="badge ${tone}">${t(stop ? `stop.${stop}` : "page.training")}</span>
    <p>${t(stop === "diverged" ? "page.diverged" : "page.standing", facts)}</p>`;
}

/** @typedef {{name: string, label: string, title: string, onClick: () => unknown}} Move */

/**
 * The fix for the reason, where its controls are open and it is not in the race yet.
 * @param {import("../lab/store.js").LabStore} lab @param {number} run @param {import("../lab/verdict.js").Verdict} verdict
 * @returns {Move | undefined}
 */
function fixMove(lab, run, { fix }) {
  const way = fix && wayToFix(lab, run, fix);
  if (!fix || !way || (!fix.scale && isRacing(lab, run, fix))) return;
  const title = t(`diagnosis.${way}`, { remedy: fix.label });
  return { name: "remedy", label: t(fix.label), title, onClick: () => applyFix(lab, run, fix) };
}

/** @param {Move | undefined} move @param {string} look */
function button(move, look) {
  if (!move) return null;
  const { label, ...rest } = move;
  return html`<button type="button" class=${look} ...${rest}>${label}</button>`;
}

/**
 * What the verdict invites: to go back to the best epoch, or to try the remedy.
 * @param {import("../lab/store.js").LabStore} lab @param {number} run @param {import("../lab/verdict.js").Verdict} verdict
 */
function nextMove(lab, run, { best, remedy }) {
  if (best !== undefined && !lab.readOnly) {
    const label = t("diagnosis.toBest", { epoch: best });
    return { name: "best", label, title: t("diagnosis.toBest.about"), onClick: () => goTo(lab, best) };
  }
  if (!remedy || !lab.allows("runs") || isRacing(lab, run, remedy)) return;
  const title = t("diagnosis.asNewRun", { remedy: remedy.label });
  return { name: "remedy", label: t(remedy.label), title, onClick: () => tryRemedy(lab, run, remedy) };
}

/** A run's verdict on its card. @param {{run: number}} props */
export function Outcome({ run }) {
  const lab = useLab();
  const verdict = useVerdicts()[run];
  const fix = verdict ? fixMove(lab, run, verdict) : undefined;
  // After an unlucky start the course's own ways out, such as momentum, come first.
  const fixLeads = verdict?.fix && wayToFix(lab, run, verdict.fix) && verdict.reason !== "unlucky-start";
  const other = verdict && !fixLeads ? nextMove(lab, run, verdict) : undefined;
  /** The menu closes, since it would hide what the fix does. @param {() => void} close */
  function fixInMenu(close) {
    if (!fix) return null;
    const onClick = () => {
      close();
      fix.onClick();
    };
    return button({ ...fix, name: "fix", label: fix.title, onClick }, "button primary");
  }
  // The menu stays in place between verdicts, so that an open one is not closed by a slider or a step.
  return html`<div class="verdict ${lab.playing && !lab.frame.ended ? "moving" : ""}" data-kind=${verdict?.kind}>
    ${
      verdict
        ? html`<span class="badge ${toneOf(verdict)}">${t(verdict.title)}</span>
          <p title=${t(verdict.sentence)}>${t(verdict.sentence)}</p>`
        : html`<${PlainOutcome} run=${run} />`
    }
    <${Menu} name="evidence" class="link small" part=${evidence} label=${t("diagnosis.why")}>
      ${(/** @type {() => void} */ close) => html`<${Lazy} part=${evidence} run=${run} fix=${fixInMenu(close)} action=${other?.title !== fix?.title && button(other, "button")} />`}
    <//>
    ${button(other ?? fix, "link remedy")}
  </div>`;
}
