import { colour, font, t, textSize } from "../../kit.js";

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
  const widest = Math.min(width / 4, Math.max(...names.map((name) => g.measureText(name).width)));
  const [left, below] = bare ? [0, 0] : [widest + em * 2, em * 2.9];
  const [across, down] = [(width - left) / size, (height - below) / size];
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
      if (down >= em && (count || size <= 5)) g.fillText(`${count}`, x + across / 2, y + down / 2, across - 2);
    });
  });
  if (!bare) {
    Object.assign(g, { font: font(), fillStyle: colour("muted") });
    /** @param {string} name @param {number} room */
    const fit = (name, room) => {
      const share = room / g.measureText(name).width;
      return share >= 0.85 ? name : `${name.slice(0, Math.max(1, name.length * share - 1))}…`;
    };
    names.forEach((name, i) => {
      if (i % Math.ceil(em / down)) return;
      g.fillText(fit(name, across), left + (i + 0.5) * across, height - below + em * 0.8, Math.max(em, across - 2));
      g.fillText(fit(name, widest), left - widest / 2 - em / 2, (i + 0.5) * down, widest);
    });
    g.fillStyle = colour("soft");
    g.fillText(t("output.predicted-class"), (left + width) / 2, height - em * 0.7);
    g.rotate(-Math.PI / 2);
    g.fillText(t("output.true-class"), (below - height) / 2, em * 0.7);
  }
  return (x, y) => describeCell(counts, names, Math.floor(y / down), Math.floor((x - left) / across));
}

/** @param {number[][]} counts @param {string[]} names @param {number} truth @param {number} chosen */
export function describeCell(counts, names, truth, chosen) {
  const count = counts[truth]?.[chosen];
  return count === undefined ? "" : t("output.cell", { count, truth: names[truth], chosen: names[chosen] });
}
