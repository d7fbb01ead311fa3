import '../../../src/ui/tokens.css';

/** Puts an element on the page in place of the last, and waits until it has rendered. */
export async function mount(tag, properties, style = '') {
  const element = Object.assign(document.createElement(tag), properties);
  element.style.cssText = style;
  document.body.replaceChildren(element);
  await element.updateComplete;
  return element;
}

export function all(element, selector) {
  return [...element.shadowRoot.querySelectorAll(selector)];
}
