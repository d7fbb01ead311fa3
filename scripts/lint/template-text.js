/** The text of a template, with a placeholder and the same number of lines for each expression. */
export function textOf({ quasis }) {
  return quasis
    .map(({ value, loc }, index) => {
      const next = quasis[index + 1];
      return value.raw + (next ? `x${'\n'.repeat(next.loc.start.line - loc.end.line)}` : '');
    })
    .join('');
}
