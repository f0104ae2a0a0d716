import { pages } from "./areas/index.js";
import { catalog, loadCatalog } from "./catalog.js";
import { Lab, useNewLab } from "./lab/lab.js";
import { html, render } from "./preact.js";
import { Lazy } from "./ui/lazy.js";
import { Toasts } from "./ui/toast.js";
import { loadWords } from "./words.js";

function LabPage() {
  const lab = useNewLab({ experiment: catalog.presets[0].experiment, playing: true });
  return html`<${Lab} lab=${lab} />`;
}

await Promise.all([loadWords(), loadCatalog()]);
const page = pages.find(({ name }) => name === document.documentElement.dataset.page);
render(
  html`<main>${page ? html`<${Lazy} part=${page} />` : html`<${LabPage} />`}</main><${Toasts} />`,
  /** @type {HTMLElement} */ (document.getElementById("app")),
);
