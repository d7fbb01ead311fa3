import { formatList, formatNumber, inLanguage, type Language } from '../../../common/language.ts';
import { cardOf } from '../pack/pack.ts';
import { villageName } from '../rules/standings.ts';
import type { Table } from '../rules/state.ts';
import { reasonMessages } from './messages.ts';
import type { Reason } from './reason.ts';

/** In the mayor's own voice. */
export function wordReason(
  reason: Reason,
  table: Pick<Table, 'pack' | 'villages'>,
  language: Language,
): string {
  const text = inLanguage(reasonMessages, language);
  const millions = (value: number): string => formatNumber(language, value, 0);
  const card = (id: string): string => inLanguage(cardOf(table.pack, id).name, language);
  const other = 'other' in reason ? inLanguage(villageName(table, reason.other), language) : '';
  switch (reason.code) {
    case 'home':
    case 'river':
      return text[reason.code](
        formatList(language, reason.cards.map(card)),
        millions(reason.saves),
      );
    case 'keepsPromise':
    case 'breaksPromise':
    case 'distrusts':
    case 'declines':
    case 'bestNeighbour':
      return text[reason.code](other);
    case 'accepts':
      return text.accepts(other, reason.gold);
    case 'asksToBuild':
    case 'asksToAvoid':
      return text[reason.code](other, card(reason.card), reason.gold, millions(reason.saves));
    case 'damPays':
      return text.damPays(millions(reason.saves));
    case 'evacuates':
    case 'waits':
      return text[reason.code](millions(reason.damage));
    default:
      return text[reason.code];
  }
}
