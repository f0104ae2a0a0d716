/**
 * @typedef {object} TakeHome what stands in for the server in a take-home copy
 * @property {boolean} site false in the one file
 * @property {boolean} [homework] whether its lessons are one piece of homework
 * @property {(path: string, init?: RequestInit) => Promise<Response>} request
 * @property {(address: string) => WebSocket} socket
 * @property {(path: string) => Promise<string>} address of a script or a style sheet
 * @property {(address: string) => string | null} pageAddress
 * @property {() => Promise<Blob>} notices
 * @property {EventTarget} restarted fires "restart" once the engine has crashed and forgotten what it was told
 */

/** Undefined under a server. @type {TakeHome | undefined} */
export const takeHome = /** @type {any} */ (globalThis).takeHome;

/** A server's refusal as an error: its text, with its message as the `cause`. @param {Go.api.Refusal} refusal */
export const refused = ({ screen, error, message }) => new Error(screen ?? error, { cause: message });

/**
 * fetch, from the server or what stands in for it. A refusal is thrown.
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function request(path, init) {
  const response = await (takeHome?.request ?? fetch)(path, init).catch(async (error) => {
    // A file that has changed fails as a lost server does. Reading it throws an error that tells them apart.
    if (init?.body instanceof Blob) await init.body.slice(0, 1).arrayBuffer();
    throw error;
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  if (refusal?.error) throw refused(refusal);
  // The answer is a proxy's.
  throw response.status === 413 ? new DOMException("", "QuotaExceededError") : new TypeError(`${response.status}`);
}

/** Where to send the browser for a page such as "lessons#momentum". Links need no help. @param {string} address */
export const pageAddress = (address) => takeHome?.pageAddress(address) ?? address;

/**
 * Fetches JSON from an address relative to the site's root.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<any>}
 */
export const fetchJSON = async (path, init) => (await request(path, init)).json();

/**
 * fetchJSON that fails as an unreachable server does, once it has waited so long. On a wireless network a request
 * may hang for minutes.
 * @param {number} milliseconds
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function fetchWithin(milliseconds, path, init) {
  const asking = new AbortController();
  const abort = () => asking.abort();
  const timer = setTimeout(abort, milliseconds);
  init?.signal?.addEventListener("abort", abort);
  try {
    return await fetchJSON(path, { ...init, signal: asking.signal });
  } catch (error) {
    throw asking.signal.aborted ? new TypeError("no answer") : error;
  } finally {
    clearTimeout(timer);
    init?.signal?.removeEventListener("abort", abort);
  }
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Adds a style sheet once, and resolves when it applies.
 * @param {string} path such as "static/js/panels/study/style.css"
 */
export function loadStyle(path) {
  if (!styles.has(path)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    const applied = new Promise((done) => {
      Object.assign(link, { onload: done, onerror: done });
      if (takeHome) takeHome.address(path).then((href) => link.setAttribute("href", href), done);
      else link.href = path;
    });
    styles.set(path, applied);
    document.head.append(link);
  }
  return styles.get(path);
}

/** Uses what this tab keeps between pages, unless the browser blocks that. @template T @param {(storage: Storage) => T} use */
export function tabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
