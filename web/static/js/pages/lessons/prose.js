import { h, loadStyle, useLayoutEffect, useRef } from "../../kit.js";
import { place } from "./place.js";

/** @type {any} */
let katex;

/** Keeps a short formula on one line, with the punctuation after it. @param {Element} formula */
function keepTogether(formula) {
  formula.classList.add("short");
  const after = formula.nextSibling;
  if (!(after instanceof Text && /^[.,:;?!)，。：；？！、）]/.test(after.data))) return;
  after.splitText(1);
  formula.append(after);
}

/** @param {HTMLElement} root */
async function setFormulas(root) {
  const formulas = [...root.querySelectorAll(".tex")];
  if (formulas.length === 0) return;
  if (!katex) {
    const loading = [
      import("../../../third_party/katex/katex.mjs"),
      loadStyle("static/third_party/katex/katex.min.css"),
    ];
    katex = /** @type {any} */ ((await Promise.all(loading))[0]).default;
  }
  for (const formula of formulas) {
    const displayMode = formula.classList.contains("display");
    const tex = formula.textContent ?? "";
    katex.render(tex, formula, { displayMode, throwOnError: false, strict: false, trust: false });
    if (!displayMode && tex.length < 30) keepTogether(formula);
  }
}

/**
 * A lesson's text, which the server has already made safe, with its formulas set.
 * @param {{html?: string, as?: string}} props
 */
export function Prose({ html = "", as = "div" }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const root = element.current;
    if (!root) return;
    loadStyle("static/js/pages/lessons/style.css");
    root.innerHTML = html;
    for (const link of root.querySelectorAll("a")) {
      const address = link.getAttribute("href") ?? "";
      if (!address.startsWith("#")) Object.assign(link, { target: "_blank", rel: "noopener" });
      else if (document.documentElement.dataset.page !== "lessons") link.href = `lessons${address}`;
      else if (place.value.path && !address.includes("?")) link.href = `${address}?path=${place.value.path}`;
    }
    setFormulas(root);
  }, [html]);
  return h(as, { class: "prose", ref: element });
}
