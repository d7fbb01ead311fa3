import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { partOf } from '../../engine/games.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/paper/print-sheets.ts';
import type { PrintOut } from '../../ui/paper/print-sheets.ts';
import { unitLinks } from '../links.ts';
import type { Unit } from '../model/unit.ts';
import { teachMessages } from '../teach/messages.ts';
import { UnitPageBase } from '../unit-page-base.ts';
import { pilesOf, pileStyles, slipsOf } from './piles.ts';

@customElement('unit-print')
export class UnitPrint extends UnitPageBase {
  @property({ type: Boolean }) areSlips = false;

  private printOut(unit: Unit): PrintOut {
    const lesson = this.lesson?.data;
    const isPlayed = !this.areSlips && unit.parts.some(({ kind }) => kind === 'game');
    const game = lesson && isPlayed ? partOf(unit.game, 'unit').handOuts(lesson) : undefined;
    return {
      title: unit.name,
      piles: this.areSlips ? [slipsOf(unit)] : [...pilesOf(unit), ...(game?.piles ?? [])],
      styles: [...(game?.styles ?? []), pileStyles],
    };
  }

  protected renderRecord({ data: unit }: OpenRecord<Unit>): TemplateResult {
    return html`<print-sheets .make=${() => this.printOut(unit)}>
      <a href=${unitLinks.tab(unit.id, this.areSlips ? 'marks' : 'plan')}
        >${localize(teachMessages).back}</a
      >
    </print-sheets>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'unit-print': UnitPrint;
  }
}
