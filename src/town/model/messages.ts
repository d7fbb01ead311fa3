import { defineMessages, formatNumber } from '../../common/language.ts';

export const townFileMessages = defineMessages('town.file', {
  en: {
    notTown: 'This file holds no town.',
    newer: 'This town was saved by a newer version of the app. Update the app and try again.',
    damaged: 'The town’s file is damaged or incomplete. Ask for a new copy.',
    tooLarge: (cells: number, buildings: number) =>
      `The town is too large. It may have ${formatNumber('en', cells)} cells of ground and ${formatNumber('en', buildings)} buildings at most.`,
    invalid: (field: string) => `The town’s file has a wrong value in “${field}”.`,
  },
  cs: {
    notTown: 'V tomto souboru není město.',
    newer: 'Město uložila novější verze aplikace. Aktualizujte aplikaci a zkuste to znovu.',
    damaged: 'Soubor s městem je poškozený nebo neúplný. Požádejte o novou kopii.',
    tooLarge: (cells: number, buildings: number) =>
      `Město je příliš velké. Smí mít nejvýše ${formatNumber('cs', cells)} buněk terénu a ${formatNumber('cs', buildings)} budov.`,
    invalid: (field: string) => `Soubor s městem má chybnou hodnotu v poli „${field}“.`,
  },
});
