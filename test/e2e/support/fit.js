/** Runs in the page. What scrolls or is cut off, and which text is under 14 px. */
function findMisfits(mayScroll) {
  const inside = (root) =>
    [...root.querySelectorAll('*')].flatMap((one) =>
      one.shadowRoot ? [one, ...inside(one.shadowRoot)] : one,
    );
  const nameOf = (one) => `${one.getRootNode().host?.localName} ${one.localName}.${one.className}`;
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const modal = inside(document).findLast((one) => one.matches('dialog[open]'));
  const scrolls = scrollWidth > clientWidth || scrollHeight > clientHeight;
  const misfits = scrolls && !modal ? ['the page scrolls'] : [];
  for (const one of inside(modal?.getRootNode() ?? document)) {
    if (!(one instanceof HTMLElement) || !one.checkVisibility() || one.clientWidth === 1) continue;
    const { fontSize, overflowY } = getComputedStyle(one);
    const hasText = [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText && parseFloat(fontSize) < 14) misfits.push(`${nameOf(one)} has ${fontSize} text`);
    if (!mayScroll && overflowY === 'auto' && one.scrollHeight > one.clientHeight + 1)
      misfits.push(`${nameOf(one)} scrolls by ${one.scrollHeight - one.clientHeight}`);
  }
  return [...new Set(misfits)];
}

/** With `mayScroll`, a list inside the screen may scroll, though the page still may not. */
export const misfitsOf = (page, mayScroll = false) => page.evaluate(findMisfits, mayScroll);
