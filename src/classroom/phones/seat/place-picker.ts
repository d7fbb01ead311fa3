import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ArrowLeft, Vote } from 'lucide';
import { markColors, villageShape } from '../../../art/village-marks.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import type { LobbyTable } from '../../../room/protocol/replies.ts';
import { MAX_NAME_LENGTH, type Place } from '../../../room/protocol/requests.ts';
import { seatMessages } from './messages.ts';

/**
 * A table, and then a village at it or its audience.
 * @fires take - with the place, and the group's name
 */
@customElement('place-picker')
export class PlacePicker extends AppElement {
  static override styles = css`
    .page {
      gap: var(--space-5);
      max-width: 32rem;
    }

    .tables {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: var(--space-4);
    }

    .place {
      display: flex;
      align-items: center;
      gap: var(--space-5);
      min-height: 4.25rem;
      padding: var(--space-3) var(--space-6);
      border: 2px solid var(--village, var(--brand));
      border-radius: var(--radius);
      background: var(--village-pale, var(--surface));
      box-shadow: 0 3px 0 var(--village, var(--brand));
      text-align: start;
    }

    .place:disabled {
      border: 2px dashed var(--line-strong);
      background: none;
      box-shadow: none;
      color: var(--ink-soft);
      cursor: not-allowed;
    }

    .village-shape {
      font-size: var(--text-title);
    }

    strong {
      display: block;
      font: var(--text-heading)/1.15 var(--font-display);
      overflow-wrap: anywhere;
    }
  `;

  @property({ attribute: false }) tables: readonly LobbyTable[] = [];
  @state() private tableId?: string;
  @query('input') private nameField!: HTMLInputElement;
  @query('h1') private heading!: HTMLElement;

  override focus(): void {
    void this.updateComplete.then(() => this.heading.focus());
  }

  private showTable(id: string | undefined): void {
    this.tableId = id;
    this.focus();
  }

  private take(table: string, seat: number | null): void {
    this.emit('take', { place: { table, seat }, name: this.nameField.value });
  }

  override render(): TemplateResult {
    const { tables } = this;
    const table = tables.length === 1 ? tables[0] : tables.find(({ id }) => id === this.tableId);
    return html`<div class="page">${table ? this.renderPlaces(table) : this.renderTables()}</div>`;
  }

  private renderTables(): TemplateResult {
    const text = localize(seatMessages).lobby;
    const button = ({ id, name, seats }: LobbyTable): TemplateResult => html`
      <button class="place" ${advances()} @click=${() => this.showTable(id)}>
        <span>
          <strong>${localize(name)}</strong>
          ${text.free(seats.filter(({ status }) => status === 'free').length)}
        </span>
      </button>
    `;
    return html`
      <h1 tabindex="-1">${text.chooseTable}</h1>
      <div class="tables">${this.tables.map(button)}</div>
    `;
  }

  private renderPlaces({ id, name, seats, hasVote }: LobbyTable): TemplateResult {
    const text = localize(seatMessages).lobby;
    const hasOthers = this.tables.length > 1;
    const back = html`<button
      class="button quiet"
      ${advances()}
      @click=${() => this.showTable(undefined)}
    >
      ${icon(ArrowLeft)} ${text.otherTable}
    </button>`;
    return html`
      <h1 tabindex="-1">${hasOthers ? `${localize(name)}: ` : ''}${text.title}</h1>
      <label class="field">
        ${text.name}
        <input maxlength=${MAX_NAME_LENGTH} autocomplete="off" />
      </label>
      ${seats.map(
        ({ name: village, title, mark, status }, seat) => html`
          <button
            class="place"
            style=${markColors(mark ?? seat)}
            ?disabled=${status !== 'free'}
            ${advances()}
            @click=${() => this.take(id, seat)}
          >
            ${villageShape(mark ?? seat)}
            <span>
              <strong>${localize(village)}</strong>
              ${status === 'free' ? localize(title) : text[status]}
            </span>
          </button>
        `,
      )}
      <button class="button" ${advances()} @click=${() => this.take(id, null)}>
        ${icon(Vote)} ${text.audience}
      </button>
      <p class="hint">${hasVote ? text.audienceHint : text.onlyWatches}</p>
      ${hasOthers ? back : nothing}
    `;
  }
}

declare global {
  interface AppEvents {
    take: { place: Place; name: string };
  }

  interface HTMLElementTagNameMap {
    'place-picker': PlacePicker;
  }
}
