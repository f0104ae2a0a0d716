// Checks every script and style sheet in a folder, by default all that the server sends, against the oldest browsers.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { checkScripts } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";

const folder = process.argv[2] ?? "web/static";
const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const faults = [
  ...checkScripts(paths.filter((path) => /\.m?js$/.test(path))),
  ...paths.filter((path) => path.endsWith(".css")).flatMap(checkStyles),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) {
  console.error(`${faults.length} faults. "Older browsers" in docs/install.md says how to mend them.`);
  process.exitCode = 1;
}
