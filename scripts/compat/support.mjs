import { createRequire } from "node:module";

/** MDN's table of what each browser has. */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that the page runs in. docs/install.md and static/browser-check.js follow this list. */
export const oldest = { safari_ios: 15.4, safari: 15.4, chrome: 99, webview_android: 99, firefox: 115 };

const isBy = (version, limit) => Number.parseFloat(`${version}`.replace("≤", "")) <= limit;

/** The browsers that lack a feature of the table, in words; empty if none does or the table has no such feature. */
export function lacking(feature) {
  if (!feature?.__compat) return "";
  const has = ([browser, version]) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .filter((entry) => !entry.flags && !entry.prefix && !entry.alternative_name)
      .some((entry) => isBy(entry.version_added, version) && !isBy(entry.version_removed, version));
  return Object.entries(oldest)
    .filter((entry) => !has(entry))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`)
    .join(", ");
}
