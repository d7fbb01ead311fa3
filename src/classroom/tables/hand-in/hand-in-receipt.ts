import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { at } from '../../../common/lists.ts';
import { succeed } from '../../../common/result.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { language, localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import { diceRemarks } from '../../../lesson/dice-remarks.ts';
import { progressOf, type Lesson, type Table } from '../../../lesson/lesson.ts';
import { lessonMessages } from '../../../lesson/messages.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { tableMessages } from '../messages.ts';
import { collect, type Receipt } from './collect.ts';
import type { HandIn } from '../contract.ts';
import type { Merge } from './merge.ts';

export function describeOutcome({ outcome, table }: Merge): string {
  return localize(tableMessages).inbox.outcomes[outcome](localize(lessonMessages).table(table));
}

/** What the teacher should check in a game that was taken. */
function remarksOn({ lesson, table, outcome, hasMovedNames }: Merge): string[] {
  if (outcome === 'older' || outcome === 'differs' || outcome === 'kept') return [];
  const dice = diceRemarks(lesson, at(lesson.tables, table - 1), language()).map(
    ({ text }) => text,
  );
  return hasMovedNames ? [...dice, localize(tableMessages).inbox.movedNames] : dice;
}

/** Whether there is nothing in it for the teacher to check or decide. */
export function isPlain(merge: Merge): boolean {
  return !merge.rival && remarksOn(merge).length === 0;
}

function describeProgress(lesson: Lesson, table: Table): string {
  const text = localize(lessonMessages);
  const { isFinished, round, lastRound } = progressOf(lesson, table);
  return isFinished ? text.finished : text.round(round, lastRound);
}

/** What became of a table's result, or the question which of two games to keep. */
@customElement('hand-in-receipt')
export class HandInReceipt extends AppElement {
  static override styles = css`
    .notice {
      gap: var(--space-4);
      overflow-wrap: anywhere;
    }
  `;

  @property({ attribute: false }) record?: OpenRecord<Lesson>;
  @property({ attribute: false }) receipt!: Receipt;
  /** The name of the file that it came in. */
  @property({ attribute: false }) file?: string;

  private async replace(handIn: HandIn): Promise<void> {
    if (!this.record) return;
    this.emit('receipt', await collect(this.record, succeed(handIn), { replaces: true }));
  }

  override render(): TemplateResult {
    const text = localize(tableMessages).inbox;
    const { receipt, file } = this;
    if (!receipt.ok) {
      return html`<p class="notice error">
        ${file ? `${file}: ` : ''}${text.problems[receipt.error]}
      </p>`;
    }
    const merge = receipt.value;
    return html`
      <div class="notice stack ${isPlain(merge) ? 'good' : ''}">
        <p>${describeOutcome(merge)}</p>
        ${remarksOn(merge).map((remark) => html`<p>${remark}</p>`)}
        ${merge.rival ? this.renderChoice(merge, merge.rival) : nothing}
      </div>
    `;
  }

  private renderChoice(merge: Merge & { handIn: HandIn }, rival: Table): TemplateResult {
    const text = localize(tableMessages).inbox;
    const { lesson, table, handIn } = merge;
    const keep = (): void =>
      this.emit('receipt', succeed({ lesson, table, handIn, outcome: 'kept' }));
    return html`
      <div class="row">
        <button class="button" ${advances()} @click=${() => this.replace(handIn)}>
          ${text.keepTheirs(describeProgress(lesson, rival))}
        </button>
        <button class="button" ${advances()} @click=${keep}>
          ${text.keepMine(describeProgress(lesson, at(lesson.tables, table - 1)))}
        </button>
      </div>
    `;
  }
}

declare global {
  interface AppEvents {
    /** The receipt that takes this one's place, once the teacher has chosen. */
    receipt: Receipt;
  }

  interface HTMLElementTagNameMap {
    'hand-in-receipt': HandInReceipt;
  }
}
