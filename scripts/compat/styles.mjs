// Finds what a supported browser would drop from a style sheet, unless the sheet provides for that.
import { readFileSync } from "node:fs";
import { find, generate, parse, walk } from "css-tree";
import { data, lacking } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** Properties that only add polish, or only serve @container. */
const dispensable =
  /^(container(-.*)?|scrollbar-.*|overscroll-behavior.*|text-wrap.*|text-size-adjust|field-sizing|font-family|resize|cursor|forced-color-adjust)$/;

/** A function's entry may be at any depth: calc, color.color-mix. */
const functionIn = (table, name) =>
  table[name] ??
  Object.entries(table)
    .map(([key, inner]) => key !== "__compat" && functionIn(inner, name))
    .find(Boolean);

function unit(name) {
  const viewport = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(name)?.[1]];
  if (viewport) return types.length[`viewport_percentage_units_${viewport}`];
  return name.startsWith("cq") ? types.length.container_query_length_units : types.length[name];
}

function featureOf(node, { declaration, rule, atrule }) {
  const property = properties[declaration?.property];
  switch (node.type) {
    case "Atrule":
      return rule ? selectors.nesting : node.name !== "container" && atRules[node.name];
    case "Rule":
      return rule && selectors.nesting;
    case "FeatureRange":
      return atrule.name === "media" && atRules.media.range_syntax;
    case "Feature":
      return atrule.name === "media" && atRules.media[node.name];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return !node.name.startsWith("-") && selectors[node.name];
    case "Nth":
      return node.selector && selectors["nth-child"].of_syntax;
    case "Declaration":
      return !node.property.startsWith("-") && properties[node.property];
    case "Identifier":
      return property?.[node.name];
    case "Function":
      return property?.[node.name] ?? functionIn(types, node.name);
    case "Dimension":
      return unit(node.unit);
    case "Operator":
      return node.value.trim() === "/" && property === properties.content && property.alt_text;
  }
}

const holds = (node, test) => find(node, test) !== null;

/** A browser drops a value that it cannot read and keeps the one before, unless var() puts off the reading. */
function hasFallback({ declaration, block }) {
  if (!declaration || declaration.property.startsWith("--")) return false;
  const first = block.children.toArray().find((other) => other.property === declaration.property);
  return first !== declaration && !holds(declaration, (node) => node.type === "Function" && node.name === "var");
}

const hides = (rule) => /[{;](display:none|visibility:hidden|opacity:0)[;}!]/.test(generate(rule.block));

/** Lists the faults of the style sheet at a path. */
export function checkStyles(path) {
  const found = new Set();
  const report = (node, text) => found.add(`${path}:${node.loc.start.line}: ${text}`);
  const sheet = parse(readFileSync(path, "utf8"), {
    positions: true,
    parseCustomProperty: true,
    onParseError: (error) =>
      found.add(`${path}:${error.line}: cannot be read; nested rules are too new (${error.message})`),
  });
  // The @supports and @container rules around a node. A browser that enters one has what it asks for.
  const conditions = [];
  const isCondition = (node) => node.type === "Atrule" && ["supports", "container"].includes(node.name);
  const askedFor = (name) =>
    conditions.some((rule) =>
      rule.name === "container"
        ? /^cq/.test(name)
        : !/^not\b/.test(generate(rule.prelude)) && generate(rule.prelude).includes(name),
    );

  walk(sheet, {
    enter(node) {
      if (isCondition(node)) conditions.push(node);
      if (node.type === "PseudoClassSelector" && node.name === "has" && this.rule && hides(this.rule)) {
        report(node, "a browser without :has would show what this rule hides");
      }
      if (dispensable.test(node.property ?? this.declaration?.property)) return;
      const name =
        node.property ?? node.unit ?? node.name ?? { Rule: "nesting", Operator: "/" }[node.type] ?? generate(node);
      const browsers = lacking(featureOf(node, this));
      if (browsers && !askedFor(name) && !hasFallback(this)) report(node, `${name} is missing in ${browsers}`);
    },
    leave(node) {
      if (isCondition(node)) conditions.pop();
    },
  });
  return [...found];
}
