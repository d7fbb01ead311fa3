import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ChartColumn, Copy, Download, Ellipsis, Pencil, Trash2, UserRoundX } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import type { Summary } from '../../storage/record.ts';
import { isUnsaved } from '../../storage/unsaved.ts';
import { libraryMessages } from './messages.ts';
import { exportRecord, nameOf, renameRecord } from './record-actions.ts';
import { lookOf } from './looks.ts';
import { links } from '../../common/links.ts';

const MAX_NAME_LENGTH = 80;

/**
 * One record, with its rarer actions a tap away. The `badge` slot stands in for its icon.
 * @fires renamed
 * @fires delete - when the user asks for that
 */
@customElement('library-item')
export class LibraryItem extends AppElement {
  static override styles = css`
    .panel {
      padding: var(--space-4) var(--space-4) var(--space-4) var(--space-5);
    }

    .about {
      display: flex;
      flex: 1 1 16rem;
      align-items: center;
      gap: var(--space-5);
      min-width: 0;
      overflow-wrap: anywhere;
    }

    .badge {
      display: grid;
      flex: none;
      place-items: center;
      width: 2.75rem;
      height: 2.75rem;
      border-radius: 50%;
      background: var(--gold-pale);
      color: var(--brand);
    }

    .badge.lesson {
      background: var(--water-pale);
    }

    h2 {
      font-size: var(--text-lead);
      overflow-wrap: anywhere;
    }

    .actions {
      margin-inline-start: auto;
    }

    .more {
      justify-content: end;
      padding-top: var(--space-4);
      border-top: 1px solid var(--line);
    }

    label.row,
    input {
      flex: 1 1 12rem;
      min-width: 0;
    }
  `;

  @property({ attribute: false }) summary!: Summary;
  @state() private mode: 'closed' | 'menu' | 'rename' = 'closed';
  @query('input') private nameInput!: HTMLInputElement;
  @query('[aria-expanded]') private toggle!: HTMLElement;

  private async startRenaming(): Promise<void> {
    this.mode = 'rename';
    await this.updateComplete;
    this.nameInput.focus();
    this.nameInput.select();
  }

  private close(): void {
    this.mode = 'closed';
    this.toggle.focus();
  }

  private async rename(event: Event): Promise<void> {
    event.preventDefault();
    const name = this.nameInput.value.trim();
    this.close();
    if (!name || name === this.summary.name) return;
    await renameRecord(this.summary, name);
    this.emit('renamed');
  }

  override render(): TemplateResult {
    const text = localize(libraryMessages);
    const { id, type, detail, updatedAt } = this.summary;
    const date = updatedAt && formatDate(updatedAt).replaceAll(' ', '\u00A0');
    const look = lookOf(type);
    const facts = [localize(look.names).label, localize(detail), date];
    return html`
      <div class="panel stack">
        <div class="row">
          <div class="about">
            <span class="badge ${type}"><slot name="badge">${icon(look.icon)}</slot></span>
            <div>
              <h2 id="name">${nameOf(this.summary)}</h2>
              <p class="hint">${facts.filter(Boolean).join(' · ')}</p>
              ${isUnsaved(id) ? html`<strong>${text.notSaved}</strong>` : nothing}
            </div>
          </div>
          ${this.renderActions()}
        </div>
        ${this.mode === 'menu' ? this.renderMenu() : nothing}
        ${this.mode === 'rename' ? this.renderRename() : nothing}
      </div>
    `;
  }

  private renderActions(): TemplateResult {
    const text = localize(libraryMessages);
    const { link, reviewLink, isUnfinished } = this.summary;
    const review = html`<a class="button" href=${reviewLink ?? ''} aria-describedby="name">
      ${icon(ChartColumn)} ${text.review}
    </a>`;
    return html`
      <div class="actions row">
        ${reviewLink ? review : nothing}
        <a class="button ${isUnfinished ? 'primary' : ''}" href=${link} aria-describedby="name">
          ${isUnfinished ? text.resume : text.open}
        </a>
        <button
          class="button quiet"
          aria-label=${text.more(nameOf(this.summary))}
          aria-expanded=${this.mode !== 'closed'}
          @click=${() => (this.mode = this.mode === 'closed' ? 'menu' : 'closed')}
        >
          ${icon(Ellipsis)}
        </button>
      </div>
    `;
  }

  private renderMenu(): TemplateResult {
    const text = localize(libraryMessages);
    const { id, type } = this.summary;
    const copy = html`<a class="button quiet" href=${links.lessonCopy(id)}>
      ${icon(Copy)} ${text.copy}
    </a>`;
    const nameless = html`<button
      class="button quiet"
      @click=${() => exportRecord(this.summary, false)}
    >
      ${icon(UserRoundX)} ${text.exportNameless}
    </button>`;
    return html`
      <div class="more row">
        <button class="button quiet" @click=${this.startRenaming}>
          ${icon(Pencil)} ${text.rename}
        </button>
        ${type === 'lesson' ? copy : nothing}
        <button class="button quiet" @click=${() => exportRecord(this.summary)}>
          ${icon(Download)} ${text.export}
        </button>
        ${lookOf(type).hasPupils ? nameless : nothing}
        <button class="button danger" ${advances()} @click=${() => this.emit('delete')}>
          ${icon(Trash2)} ${text.delete}
        </button>
      </div>
    `;
  }

  private renderRename(): TemplateResult {
    const text = localize(libraryMessages);
    return html`
      <form
        class="more row"
        @submit=${this.rename}
        @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && this.close()}
      >
        <label class="row">
          ${text.name}
          <input required maxlength=${MAX_NAME_LENGTH} .value=${this.summary.name} />
        </label>
        <button class="button primary">${text.save}</button>
        <button class="button quiet" type="button" @click=${this.close}>${text.cancel}</button>
      </form>
    `;
  }
}

declare global {
  interface AppEvents {
    renamed: undefined;
    delete: undefined;
  }
  interface HTMLElementTagNameMap {
    'library-item': LibraryItem;
  }
}
