// What a copy keeps in the browser.
import { resultOf } from "../base/indexed-db.js";

/** All local files share one storage, as do all the sites on a host, so the page's keys get a prefix. */
export function prefixStorage() {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      const storage = self[name];
      /** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
      const value = {
        getItem: (key) => storage.getItem(`bplab.${key}`),
        setItem: (key, text) => storage.setItem(`bplab.${key}`, text),
        removeItem: (key) => storage.removeItem(`bplab.${key}`),
      };
      Object.defineProperty(self, name, { value });
    } catch {} // it is switched off, which the page allows for
  }
}

/** A file has no cookies, and a site's would reach its whole host. So the theme and the language go to the storage. */
export function storeCookies() {
  let cookies = new URLSearchParams();
  try {
    cookies = new URLSearchParams(localStorage.getItem("cookies") ?? "");
  } catch {}
  Object.defineProperty(document, "cookie", {
    get: () => `${cookies}`.replaceAll("&", "; "),
    set(cookie) {
      const [name, value] = cookie.split(/[=;]/);
      cookies.set(name, value);
      try {
        localStorage.setItem("cookies", `${cookies}`);
      } catch {}
    },
  });
}

/** @param {string} text */
export function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/** How many tables outlast the page. The oldest go. */
const mostTables = 30;

/** @template T @param {(tables: IDBObjectStore) => Promise<T>} use */
async function withDatabase(use) {
  const opening = indexedDB.open("bplab.tables");
  opening.onupgradeneeded = () => opening.result.createObjectStore("tables").createIndex("kept", "kept");
  const database = await resultOf(opening);
  return use(database.transaction("tables", "readwrite").objectStore("tables")).finally(() => database.close());
}

/** The rows of large tables, by ID. Where the browser keeps nothing, they last as long as the page. */
export class Tables {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  #held = new Map();

  /** @param {Record<string, string>} [packed] those that came with the copy, in base64 */
  constructor(packed = {}) {
    for (const [id, text] of Object.entries(packed)) this.#held.set(id, fromBase64(text));
  }

  /** @param {string} id @param {Uint8Array<ArrayBuffer>} content */
  keep(id, content) {
    this.#held.set(id, content);
    withDatabase(async (tables) => {
      tables.put({ content, kept: Date.now() }, id);
      const byAge = await resultOf(tables.index("kept").getAllKeys());
      for (const old of byAge.slice(0, -mostTables)) tables.delete(old);
    }).catch(() => {});
  }

  /** @param {string} id @returns {Promise<Uint8Array<ArrayBuffer> | null>} */
  async find(id) {
    const stored = () => withDatabase((tables) => resultOf(tables.get(id))).catch(() => null);
    return this.#held.get(id) ?? (await stored())?.content ?? null;
  }
}
