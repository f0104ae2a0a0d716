import { sets } from "../../chart/points.js";
import {
  Canvas,
  formatNumber,
  formatPercent,
  html,
  RunMark,
  runName,
  styleOf,
  t,
  textSize,
  useLab,
  useRef,
  useState,
  useView,
} from "../../kit.js";
import { isCleared } from "../../lab/address.js";
import { EpochNote } from "../../lab/answer-epoch.js";
import { Slot } from "../../lab/slot.js";
import { useSize } from "../../ui/size.js";
import { describeCell, drawConfusion, shareRight } from "./confusion.js";
import { describePlace, drawPicture } from "./pictures.js";

/**
 * How well a run does: on the picture's set, or else on the rows furthest from its training.
 * @param {Record<string, any>} picture
 */
function scoreOf({ accuracy, rmse, error, set, counts }) {
  /** @param {string} score @param {string} rows */
  const on = (score, rows) => t("output.on-set", { score, set: t(`output.set.${rows}`) });
  /** @param {number} share */
  const right = (share) => t("output.right", { share: formatPercent(share) });
  /** @type {(number | null)[] | undefined} */
  const scores = accuracy ?? rmse;
  if (!scores) return `E = ${formatNumber(error)}`;
  if (counts && set === "all") return on(right(shareRight(counts)), set);
  const shown = sets.includes(set) ? sets.indexOf(set) : scores.findLastIndex((score) => score !== null);
  if (accuracy) return on(right(accuracy[shown]), sets[shown]);
  return on(`RMSE ${formatNumber(scores[shown])}`, sets[shown]);
}

/**
 * One run's picture.
 * @param {{run: number, options: Record<string, any>, large: boolean, roomy: boolean, bare: boolean, captioned: boolean, answer?: string,
 *   onPoint: (at: number[] | null) => void}} props
 *   `roomy` is set in the large panel; `answer` is what the run says at the point under the pointer
 */
export function Tile({ run, options, large, roomy, bare, captioned, answer, onPoint }) {
  const lab = useLab();
  const { data } = lab.plan;
  const { data: picture, images, error } = useView("output", { run, ...options });
  const { ref, width } = useSize();
  const [plot, setPlot] = useState(/** @type {import("./pictures.js").Plot | null} */ (null));
  const describe = useRef(/** @type {(x: number, y: number) => string} */ (() => ""));
  const name = runName(lab, run);
  const style = styleOf(lab, run);
  const names = data.classes?.map((/** @type {any} */ message) => t(message)) ?? [];
  // Just after a change of problem, the picture may still be the old one's.
  const fits = picture?.kind === options.kind && (!picture.counts || picture.counts.length === names.length);

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, across, down) {
    if (!fits) return;
    if (picture.counts) {
      describe.current = drawConfusion(g, across, down, picture.counts, names, bare);
      return;
    }
    const subject = { picture, image: images[0], data, style, target: options.target };
    const next = drawPicture(g, across, down, subject, bare);
    /** @param {typeof plot} one */
    const extent = (one) => one && `${[one.left, one.right, one.bottom, one.x(0), one.x(1), one.y(0), one.y(1)]}`;
    if (extent(next) !== extent(plot)) setPlot(next);
    describe.current = (x, y) => {
      const inside = x >= next.left && y <= next.bottom;
      onPoint(inside && !picture.pairs ? [next.x.invert(x), next.y.invert(y)].slice(0, data.columns.length) : null);
      return inside ? describePlace(subject, next, x, y) : "";
    };
  }

  /** @type {number[][]} */
  const counts = fits && picture.counts?.length <= 10 ? picture.counts : [];
  const cells = counts.flatMap((row, truth) =>
    row.flatMap((count, chosen) => (count ? describeCell(counts, names, truth, chosen) : [])),
  );
  const blank = isCleared(lab.experiment) && lab.allows("problem");
  const score = fits && !blank && scoreOf(picture);
  const target = score && picture.rmse && data.targetNames.length > 1 && data.targetNames[picture.target];
  const bestEpoch = picture?.stopped?.best && t("page.best-epoch", picture.stopped);
  // A narrow tile gives its score a line to itself, or where there is no room for that, a place in the tooltip.
  const narrow = !captioned || width < (data.targetNames.length > 1 ? 44 : 32) * textSize();
  const tiny = width < 11.5 * textSize();
  const stacked = narrow && roomy && captioned && !tiny && Boolean(picture?.accuracy ?? picture?.rmse);
  const told = narrow && !stacked;
  /** @param {number} x @param {number} y */
  const hover = (x, y) =>
    [...(told ? [name, bestEpoch, score] : []), describe.current(x, y), told && answer].filter(Boolean).join("\n");
  return html`<figure class="output-tile ${large ? "large" : ""}" ref=${ref} data-run=${run} onPointerLeave=${() => onPoint(null)}>
    <figcaption class="small ${captioned ? "" : "unseen"} ${stacked ? "stacked" : ""}">
      <span class="tile-name">
        <button type="button" aria-pressed=${run === lab.chosen} title=${t("output.choose", { name })} onClick=${() => lab.choose(run)}>
          <${RunMark} run=${run} /><span>${name}</span>
        </button>
        ${score && captioned && (bestEpoch || (roomy && !tiny)) && html`<${EpochNote} stopped=${picture.stopped} short=${tiny} />`}
      </span>
      <span class="tile-score muted" data-name="score">${target && html`<bdi>${t(target)}</bdi> `}<span>${score && (answer ?? score)}</span></span>
    </figcaption>
    <div class="output-picture">
      <${Canvas} draw=${draw} deps=${[picture, data, bare, fits, style]} label=${[t(`output.about.${options.kind}`, { name }), ...cells].join(" ")}
        hover=${hover} />
      ${error && html`<p class="notice">${t(error)}</p>`}
      ${fits && plot && !picture.counts && !picture.pairs && html`<div class="overlay"><${Slot} name="output-layer" run=${run} kind=${options.kind} plot=${plot} /></div>`}
    </div>
  </figure>`;
}
