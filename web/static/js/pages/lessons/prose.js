import { h, loadStyle, useLayoutEffect, useRef } from "../../kit.js";
import { loadKatex, setFormulas } from "../../ui/formulas.js";
import { place } from "./place.js";

/** How long a text waits for its formulas before it is shown without them, in milliseconds. */
const patience = 2500;

/**
 * Resolves to a server's answer once the prose in it can be laid out for good.
 * @template Answer
 * @param {Answer} answer
 */
export async function readyToSet(answer) {
  const hasFormulas = JSON.stringify(answer).includes('class=\\"tex');
  const parts = Promise.allSettled([loadStyle("static/js/pages/lessons/style.css"), hasFormulas && loadKatex()]);
  await Promise.race([parts, new Promise((done) => setTimeout(done, patience))]);
  return answer;
}

/** A clicker's keys shrink a picture too, since what they do would happen behind it. @param {HTMLElement} picture */
function toggleSize(picture) {
  if (!picture.classList.toggle("enlarged")) return;
  const listening = new AbortController();
  /** @param {KeyboardEvent} event */
  function press({ key }) {
    if (!/^(Escape|Page(Up|Down)|Arrow(Left|Right))$/.test(key)) return;
    picture.classList.remove("enlarged");
    listening.abort();
  }
  addEventListener("keydown", press, { signal: listening.signal, capture: true });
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
    root.innerHTML = html;
    for (const link of root.querySelectorAll("a")) {
      const address = link.getAttribute("href") ?? "";
      if (!address.startsWith("#")) Object.assign(link, { target: "_blank", rel: "noopener" });
      else if (document.documentElement.dataset.page !== "lessons") link.href = `lessons${address}`;
      else if (place.value.path && !address.includes("?")) link.href = `${address}?path=${place.value.path}`;
    }
    // A slide's small print needs the whole screen.
    for (const picture of root.querySelectorAll("img"))
      if (!picture.closest("a, button")) picture.onclick = () => toggleSize(picture);
    setFormulas(root);
  }, [html]);
  return h(as, { class: "prose", ref: element });
}
