import { Signal } from "../base/signal.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./compact.js").Picture} Picture
 * @typedef {{id: number, name: string, options: object, listeners: Set<(view: any) => void>,
 *   waiting?: {header: Go.live.ViewHeader, pictures: Picture[]}, decoding?: boolean, latest?: View}} Watch
 */

/** @param {Picture} picture */
function bitmapOf(picture) {
  if (picture instanceof Uint8Array) return createImageBitmap(new Blob([picture], { type: "image/png" }));
  const colours = new Uint32Array(picture.palette.slice().buffer);
  const pixels = new Uint32Array(picture.pixels).map((index) => colours[index]);
  return createImageBitmap(new ImageData(new Uint8ClampedArray(pixels.buffer), picture.width));
}

/** The views that a lab watches, each once however many components ask for it. */
export class Views {
  /** @type {Map<string, Watch>} */
  #watches = new Map();
  #lastID = 0;
  /** The name of the view that was shown last. */
  arrived = new Signal("");

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * @template {keyof Go.view.ByName} Name
   * @param {Name} name
   * @param {Go.view.ByName[Name]["options"]} options
   * @param {(view: import("./types.js").ViewOf<Name>) => void} listener
   * @returns {() => void} what stops it
   */
  watch(name, options, listener) {
    const key = JSON.stringify([name, options]);
    const known = this.#watches.get(key);
    /** @type {Watch} */
    const watch = known ?? { id: ++this.#lastID, name, options, listeners: new Set() };
    if (!known) this.#announce(watch);
    this.#watches.set(key, watch);
    watch.listeners.add(listener);
    if (watch.latest) listener(/** @type {import("./types.js").ViewOf<Name>} */ (watch.latest));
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

  /** @param {Go.live.ViewHeader} header @param {Picture[]} pictures */
  receive(header, pictures) {
    const watch = [...this.#watches.values()].find(({ id }) => id === header.id);
    if (!watch) return;
    watch.waiting = { header, pictures };
    if (!watch.decoding) this.#show(watch);
  }

  /** Decodes one answer at a time and skips those overtaken meanwhile, so a slow device never falls behind. @param {Watch} watch */
  async #show(watch) {
    watch.decoding = true;
    try {
      while (watch.waiting) {
        const { header, pictures } = watch.waiting;
        watch.waiting = undefined;
        const images = await Promise.all(pictures.map(bitmapOf));
        const view = { data: null, error: null, ...header, images, options: watch.options };
        watch.latest = view;
        for (const listener of watch.listeners) listener(view);
        this.arrived.set(watch.name);
      }
    } finally {
      watch.decoding = false;
    }
  }

  /** @param {Watch} watch */
  #announce({ id, name, options }) {
    this.send({ type: "watch", id, view: name, options });
  }
}
