// The rules of engine/figure/error_rules.go that every frame needs, held to them by web/tests/cases.

/**
 * @typedef {object} ErrorScale what sets the error axis besides the curves
 * @property {boolean} log
 * @property {boolean} signed for a formula's values, which have no natural zero
 * @property {number[]} goals those of all runs
 */

/** The different goals that can be drawn. An error's goal of 0 means none. @param {ErrorScale} scale */
export const goalLines = ({ log, signed, goals }) => [...new Set(goals)].filter((goal) => goal > 0 || (signed && !log));

/**
 * The range of the error axis. A diverging run leaves by the top rather than flatten the others,
 * and one that ends far below the goal leaves by the bottom.
 * @param {{y: (number | null)[], end: {y: number | null}}[]} curves
 * @param {ErrorScale} scale
 */
export function errorRange(curves, scale) {
  const [{ log, signed }, goals] = [scale, goalLines(scale)];
  let [min, max, start] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0];
  for (const { y, end } of curves) {
    start = Math.max(start, Math.abs(y[0] ?? 0));
    for (let i = 0; i <= y.length; i++) {
      const value = i < y.length ? y[i] : end.y;
      if (value === null || (log && value <= 0)) continue;
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  if (min > max) return log ? { min: 0.01, max: 1 } : { min: 0, max: 1 };
  if (log) {
    const top = Math.max(Math.min(max, (start || max) * 1000), ...goals);
    const goal = Math.min(...goals);
    const bottom = goals.length > 0 ? Math.max(Math.min(min, goal), goal / 10) : Math.max(min, top * 1e-16);
    return { min: Math.min(bottom, top / 2), max: top * 1.1 };
  }
  const reach = (start || 1) * (signed ? 100 : 3);
  const top = Math.max(Math.min(max, reach), ...goals);
  const bottom = signed ? Math.min(Math.max(min, -reach), ...goals) : 0;
  return { min: bottom, max: top + (top - bottom || 1) * 0.04 };
}
