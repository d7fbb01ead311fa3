import { parseAst, Visitor, type Plugin } from 'vite';

const LEANER: Readonly<Record<string, (text: string) => string>> = {
  html: (text) => text.replace(/\s*\n\s*/g, ' '),
  svg: (text) => text.replace(/\s*\n\s*/g, ' '),
  css: (text) =>
    text
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};]) ?|([:,]) /g, '$1$2'),
};

/** Takes the indentation and comments out of Lit's templates, which a minifier leaves alone. */
export function leanTemplates(): Plugin {
  return {
    name: 'lean-templates',
    apply: 'build',
    enforce: 'post',
    transform: {
      filter: { id: /\/src\/.*\.ts$/, code: /\b(html|css|svg)`/ },
      handler(code) {
        const parts: { start: number; end: number; lean: (text: string) => string }[] = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi }) {
            const lean = tag.type === 'Identifier' && LEANER[tag.name];
            if (lean) parts.push(...quasi.quasis.map(({ start, end }) => ({ start, end, lean })));
          },
        }).visit(parseAst(code));
        const lastFirst = parts.sort((a, b) => b.start - a.start);
        const leanCode = lastFirst.reduce(
          (text, { start, end, lean }) =>
            text.slice(0, start) + lean(text.slice(start, end)) + text.slice(end),
          code,
        );
        return { code: leanCode, map: null };
      },
    },
  };
}
