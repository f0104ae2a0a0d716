/**
 * @typedef {import("./types.js").View} View
 * @typedef {{id: number, name: string, options: Record<string, any>, listeners: Set<(view: View) => void>,
 *   received: number, shown: number, latest?: View}} Watch
 */

/** The views that a lab watches, each once however many components ask for it. */
export class Views {
  /** @type {Map<string, Watch>} */
  #watches = new Map();
  #lastID = 0;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * @param {string} name
   * @param {Record<string, any>} options
   * @param {(view: View) => void} listener
   * @returns {() => void} what stops it
   */
  watch(name, options, listener) {
    const key = JSON.stringify([name, options]);
    const known = this.#watches.get(key);
    const watch = known ?? { id: ++this.#lastID, name, options, listeners: new Set(), received: 0, shown: 0 };
    if (!known) this.#announce(watch);
    this.#watches.set(key, watch);
    watch.listeners.add(listener);
    if (watch.latest) listener(watch.latest);
    return () => {
      watch.listeners.delete(listener);
      if (watch.listeners.size > 0) return;
      this.#watches.delete(key);
      this.send({ type: "unwatch", id: watch.id });
    };
  }

  /** Repeats every watch, on a new connection. */
  renew() {
    for (const watch of this.#watches.values()) this.#announce(watch);
  }

  /** @param {ArrayBuffer} bytes */
  async receive(bytes) {
    let offset = 4 + new DataView(bytes).getUint32(0);
    const header = JSON.parse(new TextDecoder().decode(bytes.slice(4, offset)));
    const watch = [...this.#watches.values()].find(({ id }) => id === header.id);
    if (!watch) return;
    const turn = ++watch.received;
    const images = await Promise.all(
      (header.images ?? []).map((/** @type {number} */ length) => {
        offset += length;
        return createImageBitmap(new Blob([bytes.slice(offset - length, offset)], { type: "image/png" }));
      }),
    );
    if (turn < watch.shown) return; // a later one was decoded sooner
    watch.shown = turn;
    const view = { data: null, error: null, ...header, images, options: watch.options };
    watch.latest = view;
    for (const listener of watch.listeners) listener(view);
  }

  /** @param {Watch} watch */
  #announce({ id, name, options }) {
    this.send({ type: "watch", id, view: name, options });
  }
}
