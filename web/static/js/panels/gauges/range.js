/**
 * A log axis around some curves, of twelve decades at most: Range of engine/analysis/gauges, held to it by web/tests/cases.
 * @param {(number | null)[][]} curves
 */
export function gaugeRange(curves) {
  const values = curves.flat().flatMap((value) => (value && value > 0 ? value : []));
  if (values.length === 0) return { min: 0.01, max: 1 };
  const max = Math.max(...values);
  return { min: Math.max(Math.min(...values), max * 1e-12) / 1.5, max: max * 1.5 };
}
