import { LitElement } from 'lit';
import tokens from '../../../ui/tokens.css?raw';
import { language } from '../../../ui/localize.ts';

// The file runs no script and asks for nothing, whatever a user typed into it.
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** Waits until the element and all elements within it have rendered. */
export async function fullyRendered(element: Element): Promise<void> {
  if (!(element instanceof LitElement)) return;
  while (!(await element.updateComplete));
  await Promise.all([...element.renderRoot.querySelectorAll('*')].map(fullyRendered));
}

function styleOf(page: Document, css: string): HTMLStyleElement {
  return Object.assign(page.createElement('style'), { textContent: css.replace(/\s+/g, ' ') });
}

function copyChildren(page: Document, from: Node, into: Node): void {
  for (const child of from.childNodes) {
    if (child instanceof Element) into.appendChild(copyElement(page, child));
    else if (child instanceof Text)
      into.appendChild(page.createTextNode(child.data.replace(/\n +/g, '\n')));
  }
}

/** A shadow root becomes a declarative one, which browsers attach without any script. */
function copyElement(page: Document, element: Element): Element {
  const copy = page.importNode(element);
  const { shadowRoot } = element;
  if (shadowRoot) {
    const template = copy.appendChild(page.createElement('template'));
    template.setAttribute('shadowrootmode', 'open');
    const rules = shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    template.content.append(styleOf(page, rules.map(({ cssText }) => cssText).join('')));
    copyChildren(page, shadowRoot, template.content);
  }
  copyChildren(page, element, copy);
  return copy;
}

/** One self-contained HTML file that looks as the element does. The browser does the escaping. */
export function snapshot(element: Element, title: string): Blob {
  // Nothing is ever attached to this document, so nothing in it loads or runs.
  const page = document.implementation.createHTMLDocument();
  const file = [
    `<!doctype html><html lang="${language()}"><head><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    Object.assign(page.createElement('title'), { textContent: title }).outerHTML,
    styleOf(page, tokens.replace(/\/\*.*?\*\/|@import[^;]*;/gs, '')).outerHTML,
    `</head><body><main>${copyElement(page, element).outerHTML}</main></body></html>`,
  ];
  return new Blob([file.join('\n')], { type: 'text/html' });
}
