import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Bot, CircleCheck, Ellipsis } from 'lucide';
import { at, replaceAt } from '../../common/lists.ts';
import { kindShape } from '../../art/kind-marks.ts';
import { mayorMessages } from '../../games/inundo/bots/messages.ts';
import type { SeatSetup } from '../../games/inundo/rules/setup.ts';
import type { VillageState } from '../../games/inundo/rules/state.ts';
import { villageCard, villageName } from '../../games/inundo/rules/villages.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { language, localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import {
  progressOf,
  stateOf,
  tableName,
  withTable,
  type Lesson,
  type Table,
} from '../../lesson/lesson.ts';
import { lessonMessages } from '../../lesson/messages.ts';
import { isOnPaper } from '../../lesson/plan.ts';
import { readGroup } from '../planning/class-list.ts';
import { classMessages } from '../planning/class-messages.ts';
import { valueOf } from '../../ui/fields.ts';
import { isUntouched, withSeats } from '../../lesson/lesson-edits.ts';
import '../planning/seat-picker.ts';
import './table-mover.ts';

/**
 * One table of a lesson: its villages, their students, and how far it is.
 * @fires lesson - with the changed lesson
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

  private setGroup(seat: number, typed: string): void {
    const { lesson, table } = this;
    const groups = table.setup.seats.map((_, index) => table.groups?.[index] ?? []);
    const names = readGroup(typed);
    // Corrected names take the place of the planned ones.
    const planned = table.planned && { seats: table.planned.seats };
    this.emit(
      'lesson',
      withTable(lesson, { ...table, planned, groups: replaceAt(groups, seat, names) }),
    );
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
        ${stateOf(lesson, table).villages.map((village, seat) => this.renderVillage(village, seat, isNew))}
        <div class="row actions">${this.renderActions(isNew)}</div>
      </div>
      ${this.isSeating ? this.renderSeating() : nothing}
    `;
  }

  private renderProgress(isNew: boolean): TemplateResult {
    const text = localize(classMessages);
    const { round, lastRound, isFinished } = progressOf(this.lesson, this.table);
    const words = localize(lessonMessages);
    if (isFinished)
      return html`<span class="finished">${icon(CircleCheck)} ${words.finished}</span>`;
    const waiting = this.lesson.plan?.equipment === 'devices' ? text.notHandedIn : text.notStarted;
    return html`<span class="hint">${isNew ? waiting : words.round(round, lastRound)}</span>`;
  }

  private renderVillage(village: VillageState, seat: number, isNew: boolean): TemplateResult {
    const text = localize(classMessages);
    const { lesson, table } = this;
    const name = villageName(lesson.pack, village, language());
    const flooded = at(progressOf(lesson, table).flooded, seat);
    const members = html`<textarea
      rows="1"
      spellcheck="false"
      aria-label=${text.members(name)}
      placeholder=${text.membersExample}
      .value=${table.groups?.[seat]?.join(', ') ?? ''}
      @change=${(event: Event) => this.setGroup(seat, valueOf(event))}
    ></textarea>`;
    return html`
      <div class="village">
        <div class="row">
          ${kindShape(villageCard(lesson.pack, village).kind)} <strong>${name}</strong>
          ${isNew ? nothing : html`<span>${text.flooded(flooded)}</span>`}
        </div>
        ${
          village.mayor
            ? html`<p class="hint">${icon(Bot)} ${localize(mayorMessages).names[village.mayor]}</p>`
            : members
        }
      </div>
    `;
  }

  private renderActions(isNew: boolean): TemplateResult {
    const text = localize(classMessages);
    const { lesson, table } = this;
    const link = (page: string, label: string): TemplateResult =>
      html`<a class="button quiet" href="#/${page}/${lesson.id}/${table.id}">${label}</a>`;
    const seats = html`<button class="button quiet" @click=${() => (this.isSeating = true)}>
      ${text.seats}
    </button>`;
    const { isFinished, hasResults } = progressOf(lesson, table);
    const links = isOnPaper(lesson.plan?.equipment)
      ? link('sheet', text.scoreSheet)
      : html`${link('play', isFinished ? text.results : text.playHere)}
        ${hasResults ? link('debrief', text.debrief) : nothing}`;
    return html`${isNew ? seats : nothing} ${lesson.tables.length > 1 ? links : nothing}`;
  }

  private renderMover(): TemplateResult {
    const { lesson, table } = this;
    const title = localize(classMessages).moveOrRemove(localize(tableName(lesson, table)));
    const close = (): void => void (this.isMoving = false);
    const dialog = html`<modal-dialog .heading=${title} @close=${close}>
      <table-mover .lesson=${lesson} .table=${table} @table-edit=${close}></table-mover>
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
    const text = localize(classMessages);
    const { lesson, table } = this;
    const close = (): void => void (this.isSeating = false);
    return html`
      <modal-dialog class="seating" .heading=${text.seats} @close=${close}>
        <seat-picker
          .pack=${lesson.pack}
          .seats=${table.setup.seats}
          @seats=${({ detail }: CustomEvent<SeatSetup[]>) =>
            this.emit('lesson', withSeats(lesson, table, detail))}
        ></seat-picker>
        <button class="button primary" @click=${close}>${text.done}</button>
      </modal-dialog>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'table-card': TableCard;
  }
}
