// Makes a take-home copy ready for the page, and starts it.
import { writeCopy } from "./copy.js";
import { Engine } from "./engine.js";
import { followLinks, pageAddress } from "./links.js";
import { answerRequests } from "./requests.js";
import { prefixStorage, storeCookies, Tables } from "./storage.js";

/** @typedef {import("./loader.js").Loaded} Loaded */

/** A site is kept for use offline this long after it has opened, in milliseconds. */
const keepAfter = 4000;

/** The parts that are unpacked when first needed, and the folder that each holds. @type {Record<string, string>} */
const laterParts = { maths: "static/third_party/katex/", help: "help/" };

function chooseLanguage() {
  const chosen = document.cookie.match(/\blang=(\w+)/)?.[1];
  const wishes = [new URLSearchParams(location.search).get("lang"), chosen, ...navigator.languages];
  return wishes.map((wish) => wish?.toLowerCase().match(/^(en|zh)\b/)?.[1]).find(Boolean) ?? "en";
}

/** @param {string} tag @param {object} properties */
const addToHead = (tag, properties) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror })),
  );

/** @param {Loaded} loaded */
export async function start(loaded) {
  const { contents, page, address } = loaded;
  const site = Boolean(contents.parts);
  prefixStorage();
  storeCookies();
  if (contents.open && !location.hash && !new URLSearchParams(location.search).has("page"))
    history.replaceState(null, "", pageAddress(contents.open) ?? "");
  const root = document.documentElement;
  root.lang = chooseLanguage();
  root.dataset.page = new URLSearchParams(location.search).get("page") ?? "lab";
  followLinks();

  const tables = new Tables(contents.tables);
  const restarted = new EventTarget();
  /** @param {string} why */
  const complain = async (why) => (await import("../ui/toast.js")).toast({ id: `worker.${why}` }, "error");
  const full = new Engine("full", loaded, tables, complain, () => restarted.dispatchEvent(new Event("restart")));
  const lab = site ? new Engine("lab", loaded, tables, complain) : full;
  lab.start();

  /** @type {Record<string, Promise<Record<string, string>>>} */
  const unpacking = {};
  /** Makes sure of a file that has a part of its own. @param {string} path */
  async function fetchPart(path) {
    const part = Object.keys(laterParts).find((name) => path.startsWith(laterParts[name]));
    if (!part || path in page.files) return;
    unpacking[part] ??= loaded.unpack(part).then((bytes) => new Response(bytes).json());
    Object.assign(page.files, await unpacking[part].finally(() => delete unpacking[part]));
  }
  const answer = answerRequests(page.files, full, (order, lecture) => writeCopy(loaded, tables, order, lecture));
  /** @type {import("../base/api.js").TakeHome} */
  const takeHome = {
    site,
    homework: Boolean(contents.lessons),
    address: (path) => fetchPart(path).then(() => address(path)),
    restarted,
    pageAddress,
    socket: (to) => lab.socket(to),
    request: (path, init) => fetchPart(path).then(() => answer(path, init)),
    notices: async () => new Blob([await loaded.unpack("notices")], { type: "text/plain;charset=utf-8" }),
  };
  Object.assign(self, { takeHome });

  document.querySelector("link[rel=icon]")?.setAttribute("href", address("static/icon.svg"));
  await Promise.all([
    ...page.styles.map((path) => addToHead("link", { rel: "stylesheet", href: address(path) })),
    ...page.scripts.map((path) => addToHead("script", { async: false, src: address(path) })),
  ]);
  await import("../main.js");
  // Where the browser refuses, as over plain http, the site still works online.
  if (site) setTimeout(() => navigator.serviceWorker?.register("bplab-offline.js").catch(() => {}), keepAfter);
}
