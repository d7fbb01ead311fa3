import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { AppElement } from '../../ui/app-element.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { showToast } from '../../ui/toast-area.ts';
import { deleteFromBin, restoreFromBin } from '../../storage/bin.ts';
import { BIN_DAYS, type Binned } from '../../storage/database.ts';
import { binMessages } from './messages.ts';
import { confirmDeletionForGood, nameOf, sayStorageFailed } from './record-actions.ts';
import { lookOf } from './looks.ts';

/**
 * What has been deleted lately, folded into one line.
 * @fires bin-change - after something has left the bin
 */
@customElement('library-bin')
export class LibraryBin extends AppElement {
  static override styles = css`
    ul.stack {
      gap: var(--space-4);
      margin: 0;
      padding: 0;
      list-style: none;
    }

    li.panel {
      padding: var(--space-4) var(--space-5);
      box-shadow: none;
    }

    .about {
      flex: 1 1 16rem;
      overflow-wrap: anywhere;
    }
  `;

  @property({ attribute: false }) items: readonly Binned[] = [];
  @query('summary') private heading!: HTMLElement;

  private async restore(item: Binned): Promise<void> {
    if (await restoreFromBin(item).catch(() => false)) {
      showToast({ text: localize(binMessages).restored(nameOf(item.summary)) });
    } else sayStorageFailed();
    this.noteChange();
  }

  private async delete(items: readonly Binned[], warning: string): Promise<void> {
    if (!(await confirmDeletionForGood(warning))) return;
    await deleteFromBin(items).catch(sayStorageFailed);
    this.noteChange();
  }

  private noteChange(): void {
    this.heading.focus({ preventScroll: true });
    this.emit('bin-change');
  }

  override render(): TemplateResult {
    const text = localize(binMessages);
    const { items } = this;
    return html`
      <details>
        <summary>${text.heading(items.length)}</summary>
        <div class="stack">
          <p class="hint">${text.keeps(BIN_DAYS)}</p>
          <ul class="stack">
            ${repeat(
              items,
              ({ deletedAt, record }) => `${deletedAt}${record.id}`,
              (item, index) => this.renderItem(item, `name-${index}`),
            )}
          </ul>
          <p ?hidden=${items.length < 2}>
            <button class="button danger" @click=${() => this.delete(items, text.allForGood)}>
              ${text.empty}
            </button>
          </p>
        </div>
      </details>
    `;
  }

  private renderItem(item: Binned, nameId: string): TemplateResult {
    const text = localize(binMessages);
    const { summary, deletedAt } = item;
    const name = nameOf(summary);
    const facts = [
      localize(lookOf(summary.type).names).label,
      localize(summary.detail),
      text.deletedAt(formatDate(deletedAt).replaceAll(' ', '\u00A0')),
    ];
    return html`
      <li class="panel row">
        <div class="about">
          <strong id=${nameId}>${name}</strong>
          <p class="hint">${facts.filter(Boolean).join(' · ')}</p>
        </div>
        <button
          class="button"
          aria-describedby=${nameId}
          ${advances()}
          @click=${() => this.restore(item)}
        >
          ${text.restore}
        </button>
        <button
          class="button quiet"
          aria-describedby=${nameId}
          @click=${() => this.delete([item], text.oneForGood(name))}
        >
          ${text.forGood}
        </button>
      </li>
    `;
  }
}

declare global {
  interface AppEvents {
    'bin-change': undefined;
  }
  interface HTMLElementTagNameMap {
    'library-bin': LibraryBin;
  }
}
