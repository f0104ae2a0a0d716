// Preact, which index.html loads, and htm, with their types.
import htm from "../../third_party/htm/htm.module.js";

/** @type {{preact: typeof import("preact"), preactHooks: typeof import("preact/hooks")}} */
const { preact, preactHooks } = /** @type {any} */ (self);

export const { h, render, createContext, Fragment } = preact;
export const { useCallback, useContext, useEffect, useErrorBoundary, useId, useLayoutEffect } = preactHooks;
export const { useMemo, useReducer, useRef, useState } = preactHooks;

/** @type {(strings: TemplateStringsArray, ...values: any[]) => import("preact").VNode<any>} */
export const html = /** @type {any} */ (htm).bind(h);

/** @typedef {import("preact").ComponentChildren} Children */
