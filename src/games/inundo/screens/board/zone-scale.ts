import { html, type TemplateResult } from 'lit';
import { localize } from '../../../../ui/localize.ts';
import { DIE_FACES } from '../../pack/floods.ts';
import { shadeColor } from './art/houses.ts';
import { boardMessages } from './messages.ts';

/** The key to the flood-zone shades. */
export function zoneScale(): TemplateResult {
  const swatches = DIE_FACES.map((count) => {
    const depth = count / DIE_FACES.length;
    const colors = `background: ${shadeColor(depth)}; color: ${depth > 0.7 ? 'white' : 'black'}`;
    return html`<b style="width: 1.7em; text-align: center; ${colors}">${count}</b>`;
  });
  return html`<p class="row">
    <span style="display: flex" aria-hidden="true">${swatches}</span>
    ${localize(boardMessages).zones.scale}
  </p>`;
}
