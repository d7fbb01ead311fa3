import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { encode } from 'uqr';
import { AppElement } from './app-element.ts';
import { localize } from './localize.ts';
import { uiMessages } from './messages.ts';

/** A denser code is more than a laptop's camera reads from another screen. */
const MAX_QR_VERSION = 20;
const QUIET_ZONE = 4;

export function fitsQrCode(text: string): boolean {
  try {
    encode(text, { maxVersion: MAX_QR_VERSION });
    return true;
  } catch {
    return false;
  }
}

/** One rectangle for each run of dark modules. */
function pathOf(rows: readonly (readonly boolean[])[]): string {
  return rows
    .flatMap((row, y) =>
      Array.from(
        row.map(Number).join('').matchAll(/1+/g),
        ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
      ),
    )
    .join('');
}

/** A QR code as wide as the element. Ask `fitsQrCode` first when the text may be long. */
@customElement('qr-code')
export class QrCode extends AppElement {
  static override styles = css`
    svg {
      display: block;
      width: 100%;
      forced-color-adjust: none;
    }
  `;

  @property() text = '';
  @property() label?: string;

  override render(): TemplateResult {
    const { data, size } = encode(this.text, { border: QUIET_ZONE, boostEcc: true });
    return html`
      <svg
        viewBox="0 0 ${size} ${size}"
        role="img"
        aria-label=${this.label ?? localize(uiMessages).qrCode}
        shape-rendering="crispEdges"
      >
        <rect width=${size} height=${size} fill="white" />
        <path d=${pathOf(data)} fill="black" />
      </svg>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'qr-code': QrCode;
  }
}
