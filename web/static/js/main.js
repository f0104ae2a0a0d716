import { pages } from "./areas/index.js";
import { loadCatalog } from "./catalog.js";
import { Header } from "./header.js";
import { followAddress, opening, readAddress } from "./lab/address.js";
import { Lab, useNewLab } from "./lab/lab.js";
import { html, render, useLayoutEffect, useMemo } from "./preact.js";
import { ignoreDoubleClicks } from "./ui/double-click.js";
import { Lazy } from "./ui/lazy.js";
import { Toasts, toast } from "./ui/toast.js";
import { loadWords, t } from "./words.js";

function LabPage() {
  const lab = useNewLab(useMemo(readAddress, []));
  useLayoutEffect(() => followAddress(lab), [lab]);
  useLayoutEffect(
    () =>
      lab.on("refused", ({ message }) => {
        if (lab.plan) return;
        // The link's experiment cannot run, and an empty page would help nobody.
        toast(t("page.link-refused", { reason: message }), "error");
        const { experiment, ...playhead } = opening();
        lab.load(experiment, playhead);
      }),
    [lab],
  );
  return html`<${Lab} lab=${lab} />`;
}

async function start() {
  ignoreDoubleClicks();
  await Promise.all([loadWords(), loadCatalog()]);
  const name = document.documentElement.dataset.page ?? "lab";
  const page = pages.find((other) => other.name === name);
  if (page?.label) document.title = `${t(page.label)} · ${document.title}`;
  render(
    html`${!page?.bare && html`<${Header} page=${name} />`}
    <main>${page ? html`<${Lazy} part=${page} />` : html`<${LabPage} />`}</main>
    <${Toasts} />`,
    /** @type {HTMLElement} */ (document.getElementById("app")),
  );
}

// browser-check.js has shown this message if the browser is too old.
if (document.getElementById("old-browser")?.hidden) start();
