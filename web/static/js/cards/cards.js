import { html, Icon, look, t, useLab, useLayoutEffect, useRef } from "../kit.js";
import { addRun, maxRuns } from "../lab/runs.js";
import { Card } from "./card.js";

/** The row of run cards, which scrolls sideways when they do not fit. */
export function Cards() {
  const lab = useLab();
  const { runs } = lab.plan;
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const card = /** @type {HTMLElement | undefined} */ (row.current?.children[lab.chosen]);
    if (!row.current || !card) return;
    const { scrollLeft, clientWidth } = row.current;
    row.current.scrollLeft = Math.min(
      card.offsetLeft,
      Math.max(scrollLeft, card.offsetLeft + card.offsetWidth - clientWidth),
    );
  }, [lab.chosen]);
  // Verdicts come and go in one line or two. The row only grows, so that the panels above keep still.
  useLayoutEffect(() => {
    const box = row.current;
    if (!box) return;
    const release = () => box.style.removeProperty("min-height");
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => box.style.setProperty("min-height", `${box.offsetHeight}px`)),
    );
    release();
    observer.observe(box);
    const stop = look.listen(release);
    return () => {
      observer.disconnect();
      stop();
    };
  }, [runs.map((run) => run.algorithm).join(), lab.plan.data, lab.controls]);
  return html`<div class="runs" role="group" aria-label=${t("page.runs")}>
    <div class="cards" ref=${row} style=${{ "--count": runs.length }}>${runs.map((_, run) => html`<${Card} key=${run} run=${run} />`)}</div>
    ${
      lab.allows("runs") &&
      runs.length < maxRuns &&
      html`<button type="button" class="add-run" name="add-run" aria-label=${t("page.add-run")} onClick=${() => addRun(lab)}>
        <${Icon} name="plus" /><span>${t("page.run")}</span>
      </button>`
    }
  </div>`;
}
