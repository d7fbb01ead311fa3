import {
  countCs,
  countEn,
  defineMessages,
  inLanguage,
  type Language,
} from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import { cleanName } from '../../common/text.ts';
import type { Player } from './rules/setup.ts';

export const GAME_TITLE = 'Babinského memoriál';

export const nameMessages = defineMessages('babinsky.name', {
  en: {
    colours: ['Red', 'Blue', 'Green', 'Yellow'],
    computer: 'computer',
    turn: (number: number) => `turn ${number}`,
    wonBy: (name: string) => `winner: ${name}`,
    races: (count: number) => countEn(count, 'race', 'races'),
  },
  cs: {
    colours: ['Červený', 'Modrý', 'Zelený', 'Žlutý'],
    computer: 'počítač',
    turn: (number) => `${number}. tah`,
    wonBy: (name) => `vítěz: ${name}`,
    races: (count) => countCs(count, 'partie', 'partie', 'partií'),
  },
});

export function playerName(language: Language, { name }: Player, seat: number): string {
  return cleanName(name) || at(inLanguage(nameMessages, language).colours, seat);
}
