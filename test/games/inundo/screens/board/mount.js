// A plain import of CSS loads Vite's client, whose socket can block the test runner's own.
import tokens from '../../../../../src/ui/tokens.css?inline';

document.head.append(Object.assign(document.createElement('style'), { textContent: tokens }));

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
