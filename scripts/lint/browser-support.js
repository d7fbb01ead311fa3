// An ESLint plug-in that holds scripts, markup and styles to the oldest browsers that are admitted.
// The ready-made ones miss methods, prefixes and the CSS inside Lit's templates.
import { cssFaults } from './css-faults.js';
import { features, lacking } from './support.js';
import { textOf } from './template-text.js';

const { builtins } = features.javascript;
const { api, html } = features;
const GLOBALS = { ...api, ...api.Window, ...builtins };
const INSTANCES = { window: GLOBALS, navigator: api.Navigator, document: api.Document };

/** A method's owner is not known without types, so these are looked up by the method's name. */
const OWNERS = [
  ...[builtins.Array, builtins.String, api.Blob, api.Element, api.HTMLElement, api.ShadowRoot],
  api.HTMLDialogElement,
];

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

function memberOf({ object, property, parent }) {
  const { name } = property;
  const owner = own(INSTANCES, object.name) ?? own(GLOBALS, object.name);
  const isGlobal = own(INSTANCES, object.name) || /^[A-Z]/.test(object.name ?? '');
  if (owner && isGlobal) {
    return [`${object.name}.${name}`, own(owner, `${name}_static`) ?? own(owner, name)];
  }
  if (parent.callee?.property !== property) return [];
  const methods = OWNERS.flatMap((each) => own(each, name) ?? []);
  return methods.every((method) => lacking(method).length > 0) ? [`${name}()`, methods[0]] : [];
}

function create(context) {
  const [{ optional = [] } = {}] = context.options;
  const report = (loc, name, browsers) => {
    if (browsers.length === 0 || optional.includes(name) || optional.includes(name.split(':')[0]))
      return;
    context.report({
      loc,
      message: `${name} does not work, as written, in ${browsers.join(', ')}`,
    });
  };
  const check = ({ loc }, name, feature) => report(loc, name, lacking(feature));
  return {
    'MemberExpression[computed=false]': (node) => check(node, ...memberOf(node)),
    'Program:exit'(program) {
      const scope = context.sourceCode.getScope(program);
      const globals = [...scope.through, ...scope.variables.flatMap((each) => each.references)];
      for (const { identifier, isValueReference = true } of globals) {
        if (isValueReference) check(identifier, identifier.name, own(GLOBALS, identifier.name));
      }
    },
    'TaggedTemplateExpression[tag.name="css"]'({ quasi, loc }) {
      for (const { name, browsers, line } of cssFaults(textOf(quasi))) {
        report({ line: loc.start.line + line - 1, column: 0 }, name, browsers);
      }
    },
    'TaggedTemplateExpression[tag.name="html"]'(node) {
      for (const [, tag, rest] of textOf(node.quasi).matchAll(/<([a-z][\w-]*)([^>]*)>/g)) {
        const element = own(html.elements, tag);
        check(node, `<${tag}>`, element);
        for (const [, name] of rest.replace(/"[^"]*"/g, '').matchAll(/\s[?.]?([\w-]+)/g)) {
          check(node, name, own(element, name) ?? own(html.global_attributes, name));
        }
      }
    },
  };
}

export default {
  rules: { supported: { meta: { schema: false }, create } },
  processors: {
    // A style sheet is checked as if it were in a template.
    css: {
      preprocess: (text) => [{ text: `String(css\`${text}\`);`, filename: 'sheet.ts' }],
      postprocess: (messages) => messages.flat(),
    },
  },
};
