import { defineMessages } from '../../../../common/language.ts';
import { housesCs, housesEn } from '../../pack/amounts.ts';

export const boardMessages = defineMessages('inundo.board', {
  en: {
    map: 'Map of the village',
    keys: 'Arrow keys move between houses and rows, and the space bar marks.',
    house: (name: string) => `House ${name}`,
    row: (letter: string) => `Whole row ${letter}`,
    floodCount: (count: string) => `floods: ${count}`,
    summary: (marked: number, flooded: number) =>
      `Protected houses: ${marked}. Flooded houses: ${flooded}.`,
    states: {
      plain: 'unprotected',
      marked: 'protected',
      held: 'protection held',
      flooded: 'flooded',
      lit: 'in the card’s reach',
      dimmed: 'cannot be protected now',
    },
    zones: {
      year: (year: number) => `Year ${year}`,
      years: 'Year',
      floods: 'Floods',
      allFloods: 'All six floods',
      source: 'Water from',
      allSources: 'All sources',
      houses: housesEn,
      die: (die: number) => `Roll of ${die}:`,
      map: (year: number) => `Hazard map for year ${year}`,
      scale: 'How many of the six floods reach the house',
    },
  },
  cs: {
    map: 'Mapa obce',
    keys: 'Mezi domy a řadami se pohybujte šipkami, označujte mezerníkem.',
    house: (name) => `Dům ${name}`,
    row: (letter) => `Celá řada ${letter}`,
    floodCount: (count) => `povodní: ${count}`,
    summary: (marked, flooded) => `Chráněné domy: ${marked}. Zaplavené domy: ${flooded}.`,
    states: {
      plain: 'nechráněný',
      marked: 'chráněný',
      held: 'ochrana vydržela',
      flooded: 'zaplavený',
      lit: 'v dosahu karty',
      dimmed: 'teď nelze ochránit',
    },
    zones: {
      year: (year) => `${year}. rok`,
      years: 'Rok',
      floods: 'Povodně',
      allFloods: 'Všech šest povodní',
      source: 'Odkud jde voda',
      allSources: 'Všechny zdroje',
      houses: housesCs,
      die: (die) => `Hod ${die}:`,
      map: (year) => `Mapa ohrožení, ${year}. rok`,
      scale: 'Kolik ze šesti povodní dům zasáhne',
    },
  },
});
