import { defineMessages, formatNumber } from '../../../../common/language.ts';
import { housesCs, housesEn } from '../../pack/amounts.ts';

export const floodMessages = defineMessages('inundo.editor.flood', {
  en: {
    addYear: 'Add a year',
    removeYear: 'Remove the last year',
    total: 'Total',
    houses: housesEn,
    summary: (total: string, year: string, mean: number) =>
      `${total} in all; year ${year} averages ${formatNumber('en', mean)}.`,
    source: 'Paint with:',
    paint:
      'Click or drag over houses to flood them from the chosen source, or to dry them again. A letter takes its whole row.',
    unreadable: 'Painting replaces the text that could not be read.',
    inferred: 'Inferred',
    inferredNote: (rows: string) =>
      `The houses of row ${rows} are inferred, as digits are missing from the rulebook text we had. If you own the box, check them.`,
    confirm: 'They are right',
  },
  cs: {
    addYear: 'Přidat rok',
    removeYear: 'Odebrat poslední rok',
    total: 'Celkem',
    houses: housesCs,
    summary: (total, year, mean) =>
      `Celkem ${total}; průměr ${year}. roku je ${formatNumber('cs', mean)}.`,
    source: 'Malovat:',
    paint:
      'Kliknutím nebo tažením domy ze zvoleného zdroje zaplavíte, nebo zase vysušíte. Písmeno vybere celou řadu.',
    unreadable: 'Malováním nahradíte text, který nejde přečíst.',
    inferred: 'Odhad',
    inferredNote: (rows) =>
      `Domy v řadě ${rows} jsou odhadnuté, protože v našem výtisku pravidel chyběly číslice. Máte-li krabici, zkontrolujte je.`,
    confirm: 'Jsou správně',
  },
});

export const effectFormMessages = defineMessages('inundo.editor.effectForm', {
  en: {
    moreFields: 'More: reach, upkeep, points, picture',
    effect: (number: number) => `Effect ${number}`,
    add: 'Add an effect',
    remove: (number: number) => `Remove effect ${number}`,
    amount: 'Amount',
    kind: 'Measures',
    source: 'Water',
    houses: 'Houses',
    any: 'All',
    condition: 'Condition',
    always: 'None',
    per: (kind: string) => `For each ${kind} measure`,
    without: (kind: string) => `With no ${kind} measure`,
    worstHit: 'Only the worst-hit village',
  },
  cs: {
    moreFields: 'Další: dosah, údržba, body, obrázek',
    effect: (number) => `Účinek ${number}`,
    add: 'Přidat účinek',
    remove: (number) => `Odebrat účinek ${number}`,
    amount: 'Kolik',
    kind: 'Opatření',
    source: 'Voda',
    houses: 'Domy',
    any: 'Vše',
    condition: 'Podmínka',
    always: 'Žádná',
    per: (kind) => `Za každé ${kind} opatření`,
    without: (kind) => `Chybí-li ${kind} opatření`,
    worstHit: 'Jen nejvíc zaplavená obec',
  },
});
