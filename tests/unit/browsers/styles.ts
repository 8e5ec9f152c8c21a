import { parse, walk } from "css-tree";
import { FEATURES, isTooNew } from "./support.ts";

/** MDN files some functions under a type, as with `color.color-mix`, and some under a property. */
const functionPaths = (name, property) =>
  FEATURES.css.types[name]
    ? [`types.${name}`]
    : [
        ...["color", "image", "gradient", "easing-function", "basic-shape"].map((type) => `types.${type}.${name}`),
        `properties.${property}.${name}`,
      ];

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

function pathsOf(node, { rule, declaration, atrulePrelude, function: within }) {
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`, rule && "selectors.nesting"];
    case "Rule":
    case "NestingSelector":
      return [rule && "selectors.nesting"];
    case "Raw":
      // A nested rule with no & is left unparsed.
      return [node.value.includes("{") && "selectors.nesting"];
    case "Feature":
      return [`at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Nth":
      return [node.selector && "selectors.nth-child.of_syntax"];
    case "Declaration":
      return [`properties.${node.property}`];
    case "Function":
      return functionPaths(node.name, declaration?.property);
    case "Dimension":
      return [`types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    case "Identifier":
      if (atrulePrelude) return [node.name === "or" && "at-rules.media.or_syntax"];
      if (within) return [node.name === "from" && "types.color.rgb.relative_syntax"];
      return [`properties.${declaration?.property}.${node.name}`];
    default:
      return [];
  }
}

/** The features of a style sheet that are too new, apart from any under `@supports`. */
export function tooNewInStyles(css) {
  const found = new Set();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const property = (this.declaration ?? node).property;
    const hasPrefixed = (prefix) => this.block?.children.some((each) => each.property === prefix + property);
    for (const path of pathsOf(node, this)) if (path && isTooNew(`css.${path}`, hasPrefixed)) found.add(`css.${path}`);
  });
  return [...found];
}
