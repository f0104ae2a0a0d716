// The Help: the keys and the user's manual, over whatever page is open. It leaves the address to that page.
import { Dialog, html, t, useLayoutEffect, useRef, useState } from "../../kit.js";
import { Keys } from "./keys.js";
import { Contents, Found } from "./lists.js";
import { loadManual, PageText } from "./manual.js";

/** @typedef {{place: string, search?: string, marked?: string[], scrolled?: number}} Visit `place` is NAME or NAME/ANCHOR */

// These outlast the dialog, so that a guide can be read a step at a time.
/** @type {import("./manual.js").Page[]} */
let pages = [];
/** @type {Visit[]} */
const visits = [{ place: "" }];

function useManual() {
  const [state, setState] = useState("");
  function load() {
    setState("loading");
    loadManual().then(
      (loaded) => {
        pages = loaded;
        setState("");
      },
      () => setState("failed"),
    );
  }
  useLayoutEffect(() => void (pages.length === 0 && load()), []);
  return { failed: state === "failed", load };
}

/** Scrolls to where the reader was, or else to the heading, or to a match that is far below it. @param {HTMLElement} text @param {Visit} visit */
function scrollTo(text, { place, search, scrolled }) {
  text.scrollTop = scrolled ?? 0;
  const heading = [...text.querySelectorAll("[data-anchor]")].find(
    (each) => each.getAttribute("data-anchor") === place.split("/")[1],
  );
  if (scrolled !== undefined || search || !heading) return;
  const below = (/** @type {Element} */ element) =>
    element.getBoundingClientRect().top - text.getBoundingClientRect().top;
  text.scrollTop += below(heading) - 12;
  const match = [...text.querySelectorAll("mark")].find((each) => below(each) >= 0);
  if (match && below(match) > 0.9 * text.clientHeight) text.scrollTop += below(match) - text.clientHeight / 2;
}

/** @param {{place: string, asked: number, onClose: () => void}} props `asked` changes with each request for a place */
export default function HelpDialog({ place, asked, onClose }) {
  const { failed, load } = useManual();
  const [, refresh] = useState({});
  const [listing, setListing] = useState(false);
  const text = useRef(/** @type {HTMLElement | null} */ (null));
  const visit = visits[visits.length - 1];

  /** @param {number} back how many visits to forget @param {Visit[]} next */
  function go(back, ...next) {
    visits.splice(visits.length - back, back, ...next);
    setListing(false);
    refresh({});
  }
  /** @param {string} search */
  const find = (search) => go(visit.search ? 1 : 0, ...(search ? [{ place: visit.place, search }] : []));
  /** @param {MouseEvent} event */
  function follow(event) {
    const link = /** @type {Element} */ (event.target).closest("a");
    const to = link && !link.target && new URL(link.href).searchParams.get("help");
    if (!to || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(0, { place: to, marked: link.dataset.marked?.split(" ") });
  }

  useLayoutEffect(() => void (place && (place !== visit.place || visit.search) && go(0, { place })), [asked]);
  useLayoutEffect(() => {
    if (!text.current || listing) return;
    scrollTo(text.current, visit);
    // A link that has gone would leave the focus, and so the keys, to the lab behind.
    if (!document.activeElement?.matches(".help input")) text.current.focus({ preventScroll: true });
  }, [visit, pages, listing]);

  const [name] = visit.place.split("/");
  const page = name === "keys" ? undefined : (pages.find((each) => each.name === name) ?? pages[0]);
  const waiting = html`<p class="notice" role="status">
    ${failed ? html`${t("help.unreachable")} <button type="button" class="button" onClick=${load}>${t("help.retry")}</button>` : "…"}
  </p>`;
  function shown() {
    if (name === "keys" && !visit.search) return html`<${Keys} />`;
    if (pages.length === 0) return waiting;
    return visit.search
      ? html`<${Found} pages=${pages} text=${visit.search} />`
      : html`<${PageText} page=${page} marked=${visit.marked} />`;
  }

  return html`<${Dialog} title=${t("help.title")} class="help ${listing ? "listing" : ""}" onClose=${onClose}>
    <div class="help-bar">
      <button type="button" class="button" name="back" data-repeat aria-disabled=${visits.length === 1}
        onClick=${() => visits.length > 1 && go(1)}>‹ ${t("help.back")}</button>
      <input type="search" aria-label=${t("help.search")} placeholder=${t("help.search")} value=${visit.search ?? ""}
        autocapitalize="off" enterkeyhint="search" onInput=${(/** @type {any} */ event) => find(event.target.value)} />
      <button type="button" class="button" name="contents" aria-expanded=${listing}
        onClick=${() => setListing(!listing)}>${t("help.contents")}</button>
    </div>
    <div class="help-panes" onClick=${follow}>
      <${Contents} pages=${pages} current=${page?.name ?? name} />
      <article class="help-text" ref=${text} tabindex="0"
        onScroll=${() => listing || Object.assign(visit, { scrolled: text.current?.scrollTop })}>${shown()}</article>
    </div>
  <//>`;
}
