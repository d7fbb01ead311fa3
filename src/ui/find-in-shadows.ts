/** Like `querySelector`, but it looks into shadow roots, except those that match `skipped`. */
export function findInShadows(
  root: ParentNode,
  selector: string,
  skipped?: string,
): HTMLElement | null {
  let found = root.querySelector<HTMLElement>(selector);
  for (const element of root.querySelectorAll('*')) {
    if (found || !element.shadowRoot || (skipped && element.matches(skipped))) continue;
    found = findInShadows(element.shadowRoot, selector, skipped);
  }
  return found;
}
