// The rule of engine/figure/chart/ticks.go, held to it by web/tests/cases/ticks.jsonl.
import { formatNumber, superscript } from "./format.js";

const slack = 1e-9;

/** The power of ten at or below a value. @param {number} value */
const decade = (value) => 10 ** Math.floor(Math.log10(value));

/**
 * About `count` round values on an axis, with their labels.
 * @param {{min: number, max: number, log?: boolean, whole?: boolean, format?: (value: number) => string}} axis
 * @param {number} count
 * @returns {{value: number, text: string}[]}
 */
export function ticks({ min, max, log, whole, format }, count) {
  /** @param {number} value */
  const tick = (value, text = formatNumber(value, 12)) => ({ value, text: format?.(value) ?? text });
  const powers = log && max / min >= 100;
  if (log && !powers && max / min >= 5) {
    return (count < 5 ? [1, 3, 10, 30, 100, 300] : [1, 2, 5, 10, 20, 50, 100, 200, 500])
      .map((multiple) => tick(multiple * decade(min)))
      .filter(({ value }) => value >= min * (1 - slack) && value <= max * (1 + slack));
  }
  const [low, high] = powers ? [Math.log10(min), Math.log10(max)] : [min, max];
  const rough = (high - low) / Math.max(2, count);
  if (!(rough > 0 && Number.isFinite(rough))) return [];
  const multiples = powers && rough < 5 ? [1, 2, 3, 4, 5] : [1, 2, 5];
  const round = decade(rough) * (multiples.find((m) => m * decade(rough) >= 0.9 * rough) ?? 10);
  const step = powers || whole ? Math.max(1, round) : round;
  const first = Math.ceil(low / step - slack);
  return Array.from({ length: Math.floor(high / step + slack) - first + 1 }, (_, i) => {
    const at = (first + i) * step;
    if (!powers) return tick(at);
    return at === 0 || at === 1 ? tick(10 ** at) : tick(10 ** at, `10${superscript(at)}`);
  });
}
