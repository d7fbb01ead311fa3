import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck, Hourglass, MonitorDown, Wifi } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { offlineMessages } from './messages.ts';
import { offline } from './offline.ts';

const ICONS = { preparing: Hourglass, ready: CircleCheck, unavailable: Wifi };

/** Says whether the app will open with no network, and offers to install it. */
@customElement('offline-status')
export class OfflineStatus extends AppElement {
  static override styles = css`
    .ready {
      color: var(--good);
      font-weight: 600;
    }
  `;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(offline, 'change', () => this.requestUpdate());
    void offline.check();
  }

  override render(): TemplateResult {
    const text = localize(offlineMessages);
    const { status, installPrompt } = offline;
    const install = html`<button class="button quiet" @click=${() => offline.install()}>
      ${icon(MonitorDown)} ${text.install}
    </button>`;
    return html`
      <div class="row">
        <p class="hint ${status}" role="status">${icon(ICONS[status])} ${text.status[status]}</p>
        ${installPrompt ? install : nothing}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'offline-status': OfflineStatus;
  }
}
