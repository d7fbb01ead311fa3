import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { villageShape } from '../../../../art/village-marks.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { fieldStyles } from '../../../../ui/fields.ts';
import type { Gap } from '../../sheet/results.ts';
import { villageAt } from '../../analysis/sheet-figures.ts';
import type { ScoreSheet, SheetGame } from '../../sheet/sheet.ts';
import { language } from '../../../../ui/localize.ts';

export const partStyles = [
  fieldStyles,
  css`
    .line {
      display: flex;
      align-items: center;
      gap: var(--space-4);
      padding-block: var(--space-2);
    }

    .village {
      display: inline-flex;
      flex: 1;
      align-items: center;
      gap: 0.3em;
      min-width: 0;
      font: var(--text-lead) var(--font-display);
      overflow-wrap: anywhere;
    }
  `,
];

/**
 * One part of a table's score sheet.
 * @fires score-sheet - with the changed sheet
 */
export abstract class SheetPart extends AppElement {
  @property({ attribute: false }) game!: SheetGame;

  /** A part marks its fields with `data-field`: the kind of gap, and the seat if it has one. */
  async focusOn({ field, seat }: Gap): Promise<void> {
    await this.updateComplete;
    const selector = `[data-field="${field}${seat ?? ''}"] :is(input, select, button)`;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  protected write(changed: Partial<ScoreSheet>): void {
    this.emit('score-sheet', { ...this.game.sheet, ...changed });
  }

  protected nameOf(seat: Seat): string {
    return this.villageAt(seat).name;
  }

  protected villageAt(seat: Seat): ReturnType<typeof villageAt> {
    return villageAt(this.game, seat, language());
  }

  protected renderName(seat: Seat): TemplateResult {
    const { mark, name } = this.villageAt(seat);
    return html`<span class="village">${villageShape(mark)} ${name}</span>`;
  }
}

declare global {
  interface AppEvents {
    'score-sheet': ScoreSheet;
  }
}
