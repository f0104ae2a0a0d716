import { clamp, html, Icon, look, RunMark, runName, t, useLab, useLayoutEffect, useRef, useState } from "../kit.js";
import { useMore } from "../lab/folds.js";
import { addRun, maxRuns } from "../lab/runs.js";
import { Card } from "./card.js";

/** Scrolls a row of cards as little as will show one whole. @param {HTMLElement | null} row @param {number} run */
function reveal(row, run) {
  const card = /** @type {HTMLElement | undefined} */ (row?.children[run]);
  if (!row || !card) return;
  row.scrollLeft = clamp(row.scrollLeft, card.offsetLeft + card.offsetWidth - row.clientWidth, card.offsetLeft);
}

/** Every run's mark, as the way to cards that are out of sight. @param {{onPick: (run: number) => void}} props */
function RunPicker({ onPick }) {
  const lab = useLab();
  return html`<div class="run-picker">
    ${lab.plan.runs.map((_, run) => {
      const label = t("page.choose-run", { name: runName(lab, run) });
      return html`<button type="button" name="pick-run" value=${run} aria-pressed=${lab.chosen === run} aria-label=${label}
        title=${label} onClick=${() => onPick(run)}><${RunMark} run=${run} /></button>`;
    })}
  </div>`;
}

/** The row of run cards, which scrolls sideways when they do not fit. */
export function Cards() {
  const lab = useLab();
  const { runs } = lab.plan;
  const { open, bare } = useMore();
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const [crowded, setCrowded] = useState(false);
  useLayoutEffect(() => reveal(row.current, lab.chosen), [lab.chosen, crowded]);
  /** @param {number} run */
  function pick(run) {
    lab.choose(run);
    reveal(row.current, run);
  }
  const ownLines = lab.plan.document.runs
    .map((run) => Object.entries(run).flatMap(([member, value]) => (value === undefined ? [] : member)))
    .join();
  // In a lesson, verdicts come and go in one line or several. The row only grows, so that the panels above keep still.
  useLayoutEffect(() => {
    const box = row.current;
    if (!box) return;
    const release = () => box.style.removeProperty("min-height");
    const hold = () => {
      box.style.setProperty("min-height", `${box.offsetHeight}px`);
      setCrowded(box.scrollWidth > box.clientWidth + 1);
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(hold));
    release();
    setCrowded(box.scrollWidth > box.clientWidth + 1); // before the first paint, since the picker moves the button under it
    observer.observe(box);
    const stop = look.listen(release);
    return () => {
      observer.disconnect();
      stop();
    };
  }, [
    runs.map((run) => run.algorithm).join(),
    ownLines,
    open,
    lab.mode,
    lab.plan.data,
    lab.controls,
    lab.panels?.join(),
  ]);
  return html`<div class="runs" role="group" aria-label=${t("page.runs")}>
    <div class="cards ${runs.length === 1 ? "lone" : ""}" ref=${row} style=${{ "--count": runs.length }}>${runs.map((_, run) => html`<${Card} key=${run} run=${run} />`)}</div>
    <div class="run-tools">
      ${crowded && html`<${RunPicker} onPick=${pick} />`}
      ${
        lab.allows("runs") &&
        !bare &&
        runs.length < maxRuns &&
        html`<button type="button" class="add-run" name="add-run" aria-label=${t("page.add-run")} onClick=${() => addRun(lab)}>
          <${Icon} name="plus" /><span>${t("page.run")}</span>
        </button>`
      }
    </div>
  </div>`;
}
