import { colour, font, shortened, t, textSize, widestOf } from "../../kit.js";

/**
 * Draws counts by true class (rows) and chosen class (columns), and returns what says a cell in words.
 * @param {CanvasRenderingContext2D} g
 * @param {number} width
 * @param {number} height
 * @param {Go.view.Confusion} confusion
 * @param {string[]} names
 * @param {boolean} bare leaves out the names
 * @returns {(x: number, y: number) => string}
 */
export function drawConfusion(g, width, height, { counts, depths }, names, bare) {
  const [em, size] = [textSize(), counts.length];
  Object.assign(g, { font: font(), textBaseline: "middle", textAlign: "center" });
  // Where the columns are too narrow for the names, the rows give each a letter.
  const lettered = widestOf(names) * 0.9 > (width - widestOf(names) - em * 2) / size - 2 && widestOf(names) > em * 1.4;
  const columns = lettered ? names.map((_, i) => (size > 26 ? `${i + 1}` : String.fromCharCode(65 + i))) : names;
  const rows = lettered ? names.map((name, i) => `${name} ${columns[i]}`) : names;
  const widest = Math.min(Math.max(width / 4, Math.min(width / 2, width - em * (2 + 1.4 * size))), widestOf(rows));
  const [left, below] = bare ? [0, 0] : [widest + em * 2, em * 2.9];
  const [across, down] = [(width - left) / size, (height - below) / size];
  const counted =
    down >= em && widestOf([`${Math.max(...counts.map((row) => Math.max(...row)))}`], 600) * 0.8 < across - 2;
  counts.forEach((row, truth) => {
    row.forEach((count, chosen) => {
      const [x, y, gap] = [left + chosen * across, truth * down, down > 6 ? 1 : 0];
      g.fillStyle = colour("well");
      g.fillRect(x, y, across - gap, down - gap);
      g.fillStyle = colour(truth === chosen ? "class-0" : "class-1");
      g.globalAlpha = depths[truth][chosen] / 100;
      g.fillRect(x, y, across - gap, down - gap);
      Object.assign(g, {
        globalAlpha: 1,
        fillStyle: colour(count ? "ink" : "muted"),
        font: font(1, count ? 600 : 400),
      });
      if (counted && (count || size <= 5)) g.fillText(`${count}`, x + across / 2, y + down / 2, across - 2);
    });
  });
  if (!bare) {
    Object.assign(g, { font: font(), fillStyle: colour("muted") });
    columns.forEach((column, i) => {
      if (i % Math.ceil(Math.max(em / down, (em * (size > 10 ? 1.4 : 0.7)) / across))) return;
      g.textAlign = "right";
      g.fillText(shortened(rows[i], widest / 0.85, rows), left - em / 2, (i + 0.5) * down, widest);
      g.textAlign = "center";
      g.fillText(column, left + (i + 0.5) * across, height - below + em * 0.8, Math.max(em * 1.4, across - 2));
    });
    g.fillStyle = colour("soft");
    const label = t("output.predicted-class");
    g.fillText(label, Math.min((left + width) / 2, width - widestOf([label]) / 2), height - em * 0.7);
    g.rotate(-Math.PI / 2);
    g.fillText(t("output.true-class"), (below - height) / 2, em * 0.7);
  }
  return (x, y) => {
    const truth = Math.floor(y / down);
    return x < left ? (names[truth] ?? "") : describeCell(counts, names, truth, Math.floor((x - left) / across));
  };
}

/** @param {number[][]} counts @param {string[]} names @param {number} truth @param {number} chosen */
export function describeCell(counts, names, truth, chosen) {
  const count = counts[truth]?.[chosen];
  return count === undefined ? "" : t("output.cell", { count, truth: names[truth], chosen: names[chosen] });
}
