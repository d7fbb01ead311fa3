import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../common/language.ts';
import { language, localize } from '../ui/localize.ts';
import { artMessages } from './messages.ts';

/** A gold coin with the amount on it, one and a half times as tall as the text beside it. */
export function coin(amount: number): TemplateResult {
  const figure = formatNumber(language(), amount);
  return html`<svg
    class="coin"
    viewBox="-16 -16 32 32"
    width="1.5em"
    height="1.5em"
    style="flex: none; vertical-align: middle"
    role="img"
    aria-label=${localize(artMessages).gold(amount)}
  >
    <circle r="15" fill="#f6c431" stroke="#7a5200" stroke-width="1.5" />
    <circle r="12" fill="#ffdf6e" stroke="#d19a12" />
    <text
      y="0.35em"
      fill="#2e2000"
      font-size=${Math.min(22, 36 / figure.length)}
      text-anchor="middle"
      text-rendering="geometricPrecision"
      style="font-family: var(--font-display); font-weight: 400"
    >
      ${figure}
    </text>
  </svg>`;
}
