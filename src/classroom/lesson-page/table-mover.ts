import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { tableName, type Lesson, type Table } from '../../lesson/lesson.ts';
import {
  atTable,
  isStray,
  isUntouched,
  type LessonEdit,
  type TableEdit,
} from '../../lesson/lesson-edits.ts';
import { canRemove, moveGame, withoutGame, withoutTable } from '../../lesson/table-edits.ts';
import { pageMessages } from './messages.ts';

/**
 * Moves a table's game to the table that played it, or removes the game or the table.
 * @fires undoable-edit
 */
@customElement('table-mover')
export class TableMover extends AppElement {
  static override styles = css`
    .targets {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(12rem, 100%), 1fr));
      gap: var(--space-4);
    }

    .targets .button {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: center;
      gap: 0;
    }

    .targets .button > * {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    small {
      font-weight: 400;
    }
  `;

  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) table!: Table;

  private edit(edit: TableEdit, report: string): void {
    this.emit('undoable-edit', { edit: atTable(this.table, edit), report });
  }

  override render(): TemplateResult {
    const text = localize(pageMessages);
    const { lesson, table } = this;
    const others = lesson.tables.filter((other) => other !== table);
    const move = html`
      <p>${text.moveHint}</p>
      <div class="targets">${others.map((other) => this.renderTarget(other))}</div>
    `;
    return html`<div class="stack">${table.source ? move : nothing} ${this.renderRemoval()}</div>`;
  }

  private renderTarget(target: Table): TemplateResult {
    const text = localize(pageMessages);
    const { lesson } = this;
    const name = localize(tableName(lesson, target));
    const isFree = isUntouched(lesson, target);
    const report = isFree ? text.gameMoved(name) : text.gamesSwapped;
    const move: TableEdit = (now, from) => atTable(target, (_, to) => moveGame(now, from, to))(now);
    return html`
      <button class="button" ${advances()} @click=${() => this.edit(move, report)}>
        <span>${name}</span>
        <small>${target.groups?.flat().join(', ')}</small>
        <small>${isFree ? nothing : text.swapsGames}</small>
      </button>
    `;
  }

  private renderRemoval(): TemplateResult {
    const text = localize(pageMessages);
    const { lesson, table } = this;
    const button = (label: string, edit: TableEdit, report: string): TemplateResult =>
      html`<button class="button danger" ${advances()} @click=${() => this.edit(edit, report)}>
        ${label}
      </button>`;
    const mayGo = canRemove(lesson, table);
    const mayEmpty = !isUntouched(lesson, table) && !(mayGo && isStray(table));
    const hint = html`<p class="hint">${mayGo ? text.tablesMoveUp : text.tableStays}</p>`;
    return html`
      <div class="row">
        ${mayEmpty ? button(text.removeGame, withoutGame, text.gameRemoved) : nothing}
        ${mayGo ? button(text.removeTable, withoutTable, text.tableRemoved) : nothing}
      </div>
      ${table === lesson.tables.at(-1) ? nothing : hint}
    `;
  }
}

declare global {
  interface AppEvents {
    /** `report` says what was done, in the message that offers to undo it. */
    'undoable-edit': { edit: LessonEdit; report: string };
  }
  interface HTMLElementTagNameMap {
    'table-mover': TableMover;
  }
}
