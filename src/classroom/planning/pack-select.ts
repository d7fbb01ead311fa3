import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { listPacks, loadPack, type ListedPack } from '../../editor/pack-library.ts';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { valueOf } from '../../ui/fields.ts';
import { setupMessages } from './messages.ts';
import type { Choices } from '../../lesson/choices.ts';

/** @fires pack - with the chosen pack */
@customElement('pack-select')
export class PackSelect extends AppElement {
  @property() game!: string;
  @property({ attribute: false }) pack!: Choices['pack'];
  @state() private listed: readonly ListedPack[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    void listPacks(this.game).then((listed) => (this.listed = listed));
  }

  private async choose(event: Event): Promise<void> {
    const pack = await loadPack(this.game, valueOf(event));
    if (pack) this.emit('pack', pack);
    else showToast({ text: localize(setupMessages).packMissing });
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const { pack, listed } = this;
    // A copied lesson may bring a pack that the library no longer has.
    const isListed = listed.some(({ id }) => id === pack.id);
    const options = isListed ? listed : [{ ...pack, isPlayable: true }, ...listed];
    return html`
      <label class="field">
        <span>${localize(setupMessages).pack}</span>
        <select @change=${this.choose}>
          ${options.map(
            ({ id, name, isPlayable }) => html`
              <option value=${id} .selected=${live(id === pack.id)} ?disabled=${!isPlayable}>
                ${localize(name)}
              </option>
            `,
          )}
        </select>
        <small class="hint">${localize(pack.description)}</small>
      </label>
    `;
  }
}

declare global {
  interface AppEvents {
    pack: Choices['pack'];
  }
  interface HTMLElementTagNameMap {
    'pack-select': PackSelect;
  }
}
