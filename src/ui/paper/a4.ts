import type { ReactiveController, ReactiveControllerHost } from 'lit';

const PAGE_RULE = new CSSStyleSheet();
PAGE_RULE.replaceSync('@page { size: A4 portrait; margin: 10mm; }');

/** A page rule counts only in the document, so it is lent to it while the host is open. */
export class PrintsOnA4 implements ReactiveController {
  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, PAGE_RULE];
  }

  hostDisconnected(): void {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== PAGE_RULE);
  }
}
