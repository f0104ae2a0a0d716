/**
 * Fetches JSON from an address relative to the site's root. A refusal is thrown with the server's message.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<any>}
 */
export async function fetchJSON(path, init) {
  const response = await fetch(path, init);
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => null);
  throw new Error(refusal?.error ?? `${response.status} ${response.statusText}`);
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Adds a style sheet once, and resolves when it applies.
 * @param {string} path such as "static/css/data.css"
 */
export function loadStyle(path) {
  if (!styles.has(path)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: path });
    styles.set(path, new Promise((done) => Object.assign(link, { onload: done, onerror: done })));
    document.head.append(link);
  }
  return styles.get(path);
}
