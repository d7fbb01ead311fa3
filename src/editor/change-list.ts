import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight, RotateCcw } from 'lucide';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icon.ts';
import { language, localize } from '../ui/localize.ts';
import { advances } from '../ui/rest.ts';
import type { RowChange } from '../sheets/tables/changes.ts';
import type { About } from '../sheets/tables/format.ts';
import type { Row } from '../sheets/tables/table.ts';
import { readableCell } from './grid/grid-model.ts';
import { editorMessages } from './messages.ts';

/** Rows that were added, removed or changed, cell by cell. */
@customElement('change-list')
export class ChangeList extends AppElement {
  static override styles = css`
    ul {
      margin: 0;
      padding: 0;
      list-style: none;
    }

    li {
      padding-block: var(--space-3);
      border-bottom: 1px solid var(--line);
      overflow-wrap: anywhere;
    }

    li > div {
      flex: 1 1 16rem;
    }

    del {
      color: var(--ink-soft);
    }

    ins {
      background: var(--good-pale);
      text-decoration: none;
    }
  `;

  @property({ attribute: false }) changes: readonly RowChange[] = [];
  @property({ attribute: false }) preview!: About;
  @property({ type: Boolean }) revertible = false;

  override render(): TemplateResult {
    if (this.changes.length === 0) return html`<p>${localize(editorMessages).noChanges}</p>`;
    return html`<ul>
      ${this.changes.map((change) => this.renderChange(change))}
    </ul>`;
  }

  private renderChange(change: RowChange): TemplateResult {
    const { table, before, after, columns } = change;
    const text = localize(editorMessages);
    const title = table.titleOf(after ?? before ?? {}, language());
    const cell = (row: Row | undefined, column: string): string =>
      readableCell(table, row ?? {}, column, this.preview, language()) || '—';
    const revert = html`<button
      class="button quiet"
      aria-label="${text.revert}: ${title}"
      ${advances()}
      @click=${() => this.emit('change-revert', change)}
    >
      ${icon(RotateCcw)} ${text.revert}
    </button>`;
    return html`<li class="row">
      <div>
        <p>
          <strong>${localize(table.label)}: <bdi>${title}</bdi></strong>
        </p>
        ${before && after ? nothing : html`<p>${after ? text.added : text.removed}</p>`}
        ${columns.map(
          (column) =>
            html`<p>
              ${table.columnLabel(column, language())}:
              <del><bdi>${cell(before, column)}</bdi></del> ${icon(ArrowRight)}
              <span class="visually-hidden">${text.becomes}</span>
              <ins><bdi>${cell(after, column)}</bdi></ins>
            </p>`,
        )}
      </div>
      ${this.revertible && !table.isAbout ? revert : nothing}
    </li>`;
  }
}

declare global {
  interface AppEvents {
    'change-revert': RowChange;
  }

  interface HTMLElementTagNameMap {
    'change-list': ChangeList;
  }
}
