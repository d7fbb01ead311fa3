import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Bot, CircleCheck, Ellipsis } from 'lucide';
import { at } from '../../common/lists.ts';
import { villageShape } from '../../art/village-marks.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import {
  progressOf,
  gameIdOf,
  tableName,
  villagesAt,
  type Lesson,
  type Table,
} from '../../lesson/lesson.ts';
import { lessonMessages } from '../../lesson/messages.ts';
import { readGroup } from '../planning/class-list.ts';
import { valueOf } from '../../ui/fields.ts';
import {
  atTable,
  isUntouched,
  withGroup,
  withSeats,
  type LessonEdit,
  type TableEdit,
} from '../../lesson/lesson-edits.ts';
import '../planning/seat-picker.ts';
import './table-mover.ts';
import { links } from '../../common/links.ts';
import { partOf } from '../../engine/games.ts';
import type { SeatedVillage } from '../../lesson/contract.ts';
import { wayOf } from '../../lesson/way.ts';
import { pageMessages } from './messages.ts';

/**
 * One table of a lesson: its villages, their students, and how far it is.
 * @fires lesson-edit
 */
@customElement('table-card')
export class TableCard extends AppElement {
  static override styles = css`
    .panel {
      gap: var(--space-3);
      height: 100%;
      padding: var(--space-5);
    }

    h3,
    .village strong {
      flex: 1;
      min-width: 0;
      overflow-wrap: anywhere;
    }

    .actions {
      gap: 0;
      margin-inline: calc(-1 * var(--space-4));
      font-size: var(--text-small);
    }

    .finished {
      color: var(--good);
      font-weight: 600;
    }

    textarea {
      display: block;
      width: 100%;
      min-height: 1.75rem;
      padding: var(--space-1) 0;
      border-style: none none dashed;
      border-radius: 0;
      font-size: var(--text-small);
      resize: none;
      field-sizing: content;
    }

    .more {
      margin: calc(-1 * var(--space-4));
      margin-inline-start: calc(-1 * var(--space-2));
    }

    .seating {
      --dialog-width: 60rem;
    }
  `;

  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) table!: Table;
  @state() private isSeating = false;
  @state() private isMoving = false;

  private edit(edit: TableEdit): void {
    this.emit('lesson-edit', atTable(this.table, edit));
  }

  override render(): TemplateResult {
    const { lesson, table } = this;
    const isNew = isUntouched(lesson, table);
    return html`
      <div class="panel stack">
        <div class="row">
          <h3>${localize(tableName(lesson, table))}</h3>
          ${this.renderProgress(isNew)} ${lesson.tables.length > 1 ? this.renderMover() : nothing}
        </div>
        ${villagesAt(lesson, table).map((village, seat) => this.renderVillage(village, seat, isNew))}
        <div class="row actions">${this.renderActions(isNew)}</div>
      </div>
      ${this.isSeating && isNew ? this.renderSeating() : nothing}
    `;
  }

  private renderProgress(isNew: boolean): TemplateResult {
    const text = localize(pageMessages);
    const { round, lastRound, isFinished } = progressOf(this.lesson, this.table);
    const words = localize(lessonMessages);
    if (isFinished)
      return html`<span class="finished">${icon(CircleCheck)} ${words.finished}</span>`;
    const waiting = wayOf(this.lesson) === 'devices' ? text.notHandedIn : text.notStarted;
    return html`<span class="hint">${isNew ? waiting : words.round(round, lastRound)}</span>`;
  }

  private renderVillage(village: SeatedVillage, seat: number, isNew: boolean): TemplateResult {
    const text = localize(pageMessages);
    const { lesson, table } = this;
    const name = localize(village.name);
    const mayor = partOf(gameIdOf(lesson), 'planning')
      .mayors()
      .find(({ id }) => id === village.mayor);
    const flooded = at(progressOf(lesson, table).flooded, seat);
    const members = html`<textarea
      rows="1"
      spellcheck="false"
      aria-label=${text.members(name)}
      placeholder=${text.membersExample}
      .value=${table.groups?.[seat]?.join(', ') ?? ''}
      @change=${(event: Event) => this.edit((now, current) => withGroup(now, current, seat, readGroup(valueOf(event))))}
    ></textarea>`;
    return html`
      <div class="village">
        <div class="row">
          ${villageShape(village.mark)} <strong>${name}</strong>
          ${isNew ? nothing : html`<span>${text.flooded(flooded)}</span>`}
        </div>
        ${mayor ? html`<p class="hint">${icon(Bot)} ${mayor.name}</p>` : members}
      </div>
    `;
  }

  private renderActions(isNew: boolean): TemplateResult {
    const text = localize(pageMessages);
    const { lesson, table } = this;
    const link = (to: typeof links.play, label: string): TemplateResult =>
      html`<a class="button quiet" href=${to(lesson.id, table.id)}>${label}</a>`;
    const seats = html`<button class="button quiet" @click=${() => (this.isSeating = true)}>
      ${text.seats}
    </button>`;
    const { isFinished, hasResults } = progressOf(lesson, table);
    const ways =
      wayOf(lesson) === 'paper'
        ? link(links.sheet, text.scoreSheet)
        : html`${link(links.play, isFinished ? text.results : text.playHere)}
          ${hasResults ? link(links.debrief, text.debrief) : nothing}`;
    return html`${isNew ? seats : nothing} ${lesson.tables.length > 1 ? ways : nothing}`;
  }

  private renderMover(): TemplateResult {
    const { lesson, table } = this;
    const title = localize(pageMessages).moveOrRemove(localize(tableName(lesson, table)));
    const close = (): void => void (this.isMoving = false);
    const dialog = html`<modal-dialog .heading=${title} @close=${close}>
      <table-mover .lesson=${lesson} .table=${table} @undoable-edit=${close}></table-mover>
    </modal-dialog>`;
    return html`
      <button
        class="button quiet more screen-only"
        title=${title}
        aria-label=${title}
        @click=${() => (this.isMoving = true)}
      >
        ${icon(Ellipsis)}
      </button>
      ${this.isMoving ? dialog : nothing}
    `;
  }

  private renderSeating(): TemplateResult {
    const text = localize(pageMessages);
    const { lesson, table } = this;
    const close = (): void => void (this.isSeating = false);
    return html`
      <modal-dialog class="seating" .heading=${text.seats} @close=${close}>
        <seat-picker
          .game=${gameIdOf(lesson)}
          .pack=${lesson.pack}
          .seats=${table.setup.seats}
          @seats=${({ detail }: AppEvent<'seats'>) => this.edit((now, current) => withSeats(now, current, detail))}
        ></seat-picker>
        <button class="button primary" @click=${close}>${text.done}</button>
      </modal-dialog>
    `;
  }
}

declare global {
  interface AppEvents {
    'lesson-edit': LessonEdit;
  }
  interface HTMLElementTagNameMap {
    'table-card': TableCard;
  }
}
