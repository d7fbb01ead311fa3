/** All the text that a node shows, through its shadow roots, with single spaces. */
export function textOf(node) {
  if (node instanceof Text) return node.data;
  const children = [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes];
  return children.map(textOf).join(' ').replace(/\s+/g, ' ');
}
