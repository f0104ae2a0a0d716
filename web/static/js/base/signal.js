import { useLayoutEffect, useReducer } from "./preact.js";

/**
 * A value that components can follow.
 * @template T
 */
export class Signal {
  /** @type {Set<() => void>} */
  #listeners = new Set();
  version = 0;

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    this.notify();
  }

  notify() {
    this.version++;
    for (const listener of [...this.#listeners]) listener();
  }

  /** @param {() => void} listener @returns {() => void} what stops it */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/**
 * Renders the component again whenever the signal changes.
 * @template T
 * @param {Signal<T>} signal
 */
export function useSignal(signal) {
  const [, refresh] = useReducer((/** @type {number} */ n) => n + 1, 0);
  const seen = signal.version;
  useLayoutEffect(() => {
    if (signal.version !== seen) refresh(0);
    return signal.listen(() => refresh(0));
  }, [signal]);
  return signal.value;
}
