import { html, Section } from "../kit.js";
import { useFold } from "../lab/folds.js";

/**
 * A section whose heading unfolds it. While folded it has only the controls in `brief`, and states the other values.
 * @param {{name: string, title: string, values: string, brief?: import("../base/preact.js").Children,
 *   children: import("../base/preact.js").Children}} props
 */
export function FoldedSection({ name, title, values, brief, children }) {
  const { open, toggle } = useFold(name);
  if (!toggle) return html`<${Section} title=${title}>${children}<//>`;
  return html`<section class="section" data-name=${name}>
    <h2><button type="button" name="fold-${name}" aria-expanded=${open} onClick=${toggle}>${title}</button></h2>
    ${open ? children : html`${brief}<p class="section-values muted" onClick=${toggle}>${values}</p>`}
  </section>`;
}
