import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../common/language.ts';
import { language, localize } from '../ui/localize.ts';
import { artMessages } from './messages.ts';

/** A gold coin with the amount on it, one and a half times as tall as the text beside it. */
export function coin(amount: number): TemplateResult {
  return html`<data class="coin" role="img" aria-label=${localize(artMessages).gold(amount)}
    >${formatNumber(language(), amount)}</data
  >`;
}
