// An ESLint plug-in that holds styles to the scales and breakpoints of src/ui/tokens.css.
import { lexer, parse, walk } from 'css-tree';
import { textOf } from './template-text.js';

const SPACING = /^((row-|column-)?gap|(padding|margin)(-.+)?)$/;
/** More than this is a measure of the layout, such as room for a sticky bar. */
const LARGEST_SPACE_REM = 2.25;
const BREAKPOINTS = { width: ['30rem', '40rem', '56rem', '76rem'], height: ['34rem'] };

/** What is wrong with a length, given the nodes that it stands in. */
function faultOf({ value, unit }, { declaration, atrule, atrulePrelude }, feature) {
  if (atrulePrelude && atrule.name === 'media') {
    const known = BREAKPOINTS[feature];
    return !known.includes(value + unit) && `use a ${feature} of ${known.join(', ')}`;
  }
  if (unit !== 'rem' || !declaration) return false;
  if (/^font(-size)?$/.test(declaration.property)) return 'use a --text-* size';
  const isSpace = SPACING.test(declaration.property) && Math.abs(value) <= LARGEST_SPACE_REM;
  return isSpace && 'use a --space-* size';
}

function create(context) {
  return {
    'TaggedTemplateExpression[tag.name="css"]'({ quasi, loc }) {
      const text = textOf(quasi);
      let feature;
      walk(parse(text, { positions: true }), function (node) {
        const { start, end } = node.loc ?? {};
        if (/^Feature(Range)?$/.test(node.type)) {
          feature = text.slice(start.offset, end.offset).includes('height') ? 'height' : 'width';
        }
        const fault = node.type === 'Dimension' && faultOf(node, this, feature);
        if (!fault) return;
        context.report({
          loc: { line: loc.start.line + start.line - 1, column: 0 },
          message: `${node.value}${node.unit} is off the scales of src/ui/tokens.css: ${fault}`,
        });
      });
    },
  };
}

/** In place of lit-analyzer's check, whose parser predates `(width < 40rem)`. */
function validCss(context) {
  return {
    'TaggedTemplateExpression[tag.name="css"]'({ quasi, loc }) {
      const report = (line, message) =>
        context.report({ loc: { line: loc.start.line + line - 1, column: 0 }, message });
      const text = textOf(quasi);
      const sheet = parse(text, {
        positions: true,
        context: text.includes('{') ? 'stylesheet' : 'declarationList',
        // An expression may stand for whole rules, which its placeholder cannot.
        onParseError: ({ line, message }) => quasi.expressions.length > 0 || report(line, message),
      });
      walk(sheet, ({ type, property, loc: place }) => {
        if (type !== 'Declaration' || property.startsWith('-')) return;
        if (lexer.checkPropertyName(property))
          report(place.start.line, `Unknown property ${property}`);
      });
    },
  };
}

export default { rules: { tokens: { create }, 'valid-css': { create: validCss } } };
