import { html, type TemplateResult } from 'lit';
import type { Corrections, Edits } from '../../../../classroom/play/contract.ts';
import { selectField, valueOf } from '../../../../ui/fields.ts';
import { localize } from '../../../../ui/localize.ts';
import { mayorMessages } from '../../bots/messages.ts';
import { MAX_GOLD, type Move } from '../../rules/moves.ts';
import { MAYOR_IDS } from '../../rules/setup.ts';
import type { River } from '../../types.ts';
import { nameOf } from '../valley/wording.ts';
import { playMessages } from './messages.ts';

/** The teacher sets a village's gold, or hands it to a computer mayor. */
export const corrections: Corrections<River> = {
  render({ view }, edits) {
    const text = localize(playMessages);
    const players: [string, string][] = [
      ['', text.group],
      ...MAYOR_IDS.map((id): [string, string] => [
        id,
        `${text.computer}: ${localize(mayorMessages)[id].name}`,
      ]),
    ];
    const edit = ({ target }: Event, name: string, value: string): void => {
      const detail: Edits = { ...edits, [name]: value };
      target?.dispatchEvent(new CustomEvent('corrections', { detail, bubbles: true }));
    };
    const row = ({ gold, mayor }: (typeof view.villages)[number], seat: number): TemplateResult =>
      html`<div class="row">
        <label class="field">
          <span>${text.gold(nameOf(view, seat))}</span>
          <input
            type="number"
            min="0"
            max=${MAX_GOLD}
            .value=${edits[`gold-${seat}`] ?? String(gold)}
            @input=${(event: Event) => edit(event, `gold-${seat}`, valueOf(event))}
          />
        </label>
        ${selectField(text.player(nameOf(view, seat)), players, edits[`mayor-${seat}`] ?? mayor ?? '', (id, event) => edit(event, `mayor-${seat}`, id))}
      </div>`;
    return html`<div class="stack">${view.phase === 'over' ? [] : view.villages.map(row)}</div>`;
  },

  movesOf({ villages }, edits) {
    const moves: Move[] = [];
    let isValid = true;
    for (const [seat, village] of villages.entries()) {
      const gold = parseFloat(edits[`gold-${seat}`] ?? String(village.gold));
      if (!Number.isInteger(gold) || gold < 0 || gold > MAX_GOLD) isValid = false;
      else if (gold !== village.gold) moves.push({ type: 'adjust', seat, gold });
      const mayor =
        MAYOR_IDS.find((id) => id === (edits[`mayor-${seat}`] ?? village.mayor)) ?? null;
      if (mayor !== village.mayor) moves.push({ type: 'control', seat, mayor });
    }
    return { moves, isValid };
  },
};
