// Sets the formulas in rendered Markdown with KaTeX, which comes when it is first needed.
import { loadStyle } from "../base/api.js";

/** @type {any} */
let katex;

/** The faces that formulas commonly use. A browser would fetch each only once it is on screen. */
const faces = [
  "1em KaTeX_Main",
  "italic 1em KaTeX_Main",
  "italic 1em KaTeX_Math",
  "1em KaTeX_SansSerif",
  "1em KaTeX_Size1",
  "1em KaTeX_Size2",
];

export async function loadKatex() {
  if (katex) return;
  const fonts = loadStyle("static/third_party/katex/katex.min.css")?.then(() =>
    Promise.allSettled(faces.map((face) => document.fonts.load(face))),
  );
  katex = (await Promise.all([import("../../third_party/katex/katex.mjs"), fonts]))[0].default;
}

/** Keeps a short formula on one line, with the punctuation after it. @param {Element} formula */
function keepTogether(formula) {
  formula.classList.add("short");
  const after = formula.nextSibling;
  if (!(after instanceof Text && /^[.,:;?!)，。：；？！、）]/.test(after.data))) return;
  after.splitText(1);
  formula.append(after);
}

/** @param {HTMLElement} root */
export async function setFormulas(root) {
  const formulas = [...root.querySelectorAll(".tex")];
  if (formulas.length === 0) return;
  if (!katex) await loadKatex();
  for (const formula of formulas) {
    const displayMode = formula.classList.contains("display");
    const tex = formula.textContent ?? "";
    katex.render(tex, formula, { displayMode, throwOnError: false, strict: false, trust: false });
    if (!displayMode && tex.length < 30) keepTogether(formula);
  }
}
