import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ActiveCell, SetCell } from '../../../../editor/contract.ts';
import { typedField } from '../../../../editor/row/typed-field.ts';
import { respell } from '../../../../sheets/tables/cells.ts';
import { snakeCase } from '../../../../sheets/tables/words.ts';
import { localize } from '../../../../ui/localize.ts';
import type { Pack } from '../../pack/pack.ts';
import { reach } from '../../pack/tables/cells.ts';
import { findSource } from '../../pack/tables/effect-list.ts';
import { columnHints } from '../../pack/tables/guide-messages.ts';
import { columnLabels } from '../../pack/tables/label-messages.ts';
import { SOURCES, type Source } from '../../pack/vocabulary.ts';
import { effectFormMessages } from './messages.ts';

function splitReach(cell: string): { sources: Source[]; houses: string } {
  const items = cell.split(';');
  const houses = items.filter((item) => !findSource(item)).join(';');
  return { sources: items.flatMap((item) => findSource(item) ?? []), houses: houses.trim() };
}

function joinReach(sources: readonly Source[], houses: string): string {
  return respell(reach, [...sources.map(snakeCase), houses].join('; '));
}

export function reachField({ row, preview }: ActiveCell<Pack>, set: SetCell): TemplateResult {
  const { sources, houses } = splitReach(row.reach ?? '');
  const toggle = (source: Source): void => {
    const chosen = SOURCES.filter((each) => sources.includes(each) !== (each === source));
    set(joinReach(chosen, houses));
  };
  const typing = typedField({
    value: houses,
    spell: (typed) => splitReach(joinReach(sources, typed)).houses,
    keep: (typed) => set(joinReach(sources, typed), 'reach'),
  });
  return html`<fieldset>
    <legend>${localize(columnLabels).reach}</legend>
    <p class="hint">${localize(columnHints).reach}</p>
    <div class="row">
      ${SOURCES.map(
        (source) =>
          html`<label class="check">
            <input
              type="checkbox"
              .checked=${live(sources.includes(source))}
              @change=${() => toggle(source)}
            />
            ${localize(preview.places[source])}
          </label>`,
      )}
    </div>
    <label class="field">
      ${localize(effectFormMessages).houses}
      <input ${typing} />
    </label>
  </fieldset>`;
}
