import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Usb } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { download } from '../../platform/files.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { singleFileMessages } from './single-file-messages.ts';

const FILE = 'inundo.html';

/** Offers the whole app as one HTML file, which is not among the files cached for offline use. */
@customElement('single-file-offer')
export class SingleFileOffer extends AppElement {
  private async save(): Promise<void> {
    const file = await fetch(FILE)
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    if (file) download(FILE, file);
    else showToast({ text: localize(singleFileMessages).failed });
  }

  override render(): TemplateResult {
    const text = localize(singleFileMessages);
    const isThatFile = import.meta.env.MODE === 'single';
    const button = html`<p>
      <button class="button" @click=${this.save}>${icon(Usb)} ${text.download}</button>
    </p>`;
    return html`
      <div class="stack">
        <p>${isThatFile ? text.running : text.offer} ${text.lessons}</p>
        ${isThatFile ? nothing : button}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'single-file-offer': SingleFileOffer;
  }
}
