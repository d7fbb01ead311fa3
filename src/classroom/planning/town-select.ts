import { nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { defineMessages } from '../../common/language.ts';
import type { Summary } from '../../storage/record.ts';
import { listSummaries } from '../../storage/store.ts';
import { AppElement } from '../../ui/app-element.ts';
import { selectField } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';

export const townMessages = defineMessages('classroom.townSelect', {
  en: {
    label: 'The villages are like',
    invented: 'An invented village',
    unusable: 'That town is gone, or no flood reaches its buildings. Choose another.',
  },
  cs: {
    label: 'Obce vypadají jako',
    invented: 'Smyšlená obec',
    unusable: 'To město už tu není, nebo žádná povodeň nezasáhne jeho budovy. Vyberte jiné.',
  },
});

/**
 * Shows only once the teacher has built a town.
 * @fires chosen
 */
@customElement('town-select')
export class TownSelect extends AppElement {
  @property({ attribute: false }) town = '';
  @state() private towns: readonly Summary[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    void listSummaries().then((all) => (this.towns = all.filter(({ type }) => type === 'town')));
  }

  override render(): TemplateResult | typeof nothing {
    const text = localize(townMessages);
    if (this.towns.length === 0 && !this.town) return nothing;
    const options = [
      ['', text.invented] as const,
      ...this.towns.map(({ id, name }) => [id, name] as const),
    ];
    return selectField(text.label, options, this.town, (town) => this.emit('chosen', { town }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'town-select': TownSelect;
  }
}
