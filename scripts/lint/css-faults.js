import { parse, walk } from 'css-tree';
import { features, lacking } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = features.css;
const PREFIXES = ['-webkit-', '-moz-'];

/** Functions and units, which the data files under the types that they give. */
const VALUES = { ...types, ...types.color, ...types.image, ...types.gradient, ...types.length };

/** The features that a node uses, each as its name, its data and the prefixes that back it up. */
function usedBy(node, { block, rule, declaration }) {
  switch (node.type) {
    case 'Declaration': {
      const isWritten = (name) => block?.children.some(({ property }) => property === name);
      const prefixes = PREFIXES.filter((prefix) => isWritten(prefix + node.property));
      // Outside a block, it is the condition of an @supports.
      return block ? [node.property, properties[node.property], prefixes] : [];
    }
    case 'Identifier': {
      const property = properties[declaration?.property];
      // A property that is lacking is reported once, not again for its value.
      return block && lacking(property).length === 0
        ? [`${declaration?.property}: ${node.name}`, property?.[node.name]]
        : [];
    }
    case 'Function':
      return [`${node.name}()`, VALUES[node.name]];
    case 'Dimension':
      return block ? [node.unit, types.length[node.unit]] : [];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, selectors[node.name]];
    case 'Atrule':
      return rule ? ['nesting', selectors.nesting] : [`@${node.name}`, atRules[node.name]];
    case 'Rule':
      return rule ? ['nesting', selectors.nesting] : [];
    // The parser leaves a nested rule raw unless it starts with "&".
    case 'Raw':
      return rule && node.value.includes('{') ? ['nesting', selectors.nesting] : [];
    default:
      return [];
  }
}

/** What a style sheet uses that some browser lacks. Lines count from 1. */
export function cssFaults(text) {
  const faults = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const [name, feature, prefixes] = usedBy(node, this);
    const browsers = lacking(feature, prefixes);
    if (browsers.length > 0) faults.push({ name, browsers, line: node.loc.start.line });
  });
  return faults;
}
