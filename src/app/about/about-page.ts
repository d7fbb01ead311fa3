import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../../package.json';
import '../offline/offline-status.ts';
import '../offline/single-file-offer.ts';
import '../../classroom/phones/relay-setting.ts';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { aboutMessages } from './messages.ts';
import { links } from '../../common/links.ts';

@customElement('about-page')
export class AboutPage extends AppElement {
  static override styles = css`
    .page {
      max-width: 48rem;
    }
  `;

  override render(): TemplateResult {
    const text = localize(aboutMessages);
    const isSingleFile = import.meta.env.MODE === 'single';
    return html`
      <div class="page">
        <div>
          <h1>${text.title}</h1>
          <p class="hint">${text.version(version)}</p>
        </div>
        <section class="panel stack">
          <h2>${text.game}</h2>
          <p><strong>${text.credit}</strong></p>
          <p>${text.unofficial}</p>
          <p>${text.babinsky}</p>
        </section>
        <section class="panel stack">
          <h2>${text.offline}</h2>
          <offline-status></offline-status>
          ${isSingleFile ? nothing : html`<p>${text.offlineHow}</p>`}
          <single-file-offer></single-file-offer>
        </section>
        <section class="panel stack">
          <h2>${text.phones}</h2>
          <relay-setting></relay-setting>
        </section>
        <section class="panel stack">
          <h2>${text.privacy}</h2>
          <p>${text.kept} <a href=${links.library()}>${text.library}</a></p>
        </section>
        <section class="panel stack">
          <h2>${text.licences}</h2>
          <p>${text.own}</p>
          <p>${text.libraries}</p>
          <p>${isSingleFile ? text.textsInFile : html`<a href="licences.txt">${text.texts}</a>`}</p>
        </section>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'about-page': AboutPage;
  }
}
