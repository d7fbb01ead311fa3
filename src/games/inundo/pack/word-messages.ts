import { defineMessages } from '../../../common/language.ts';

// Tables may hold any of these labels in place of the word, so a label that has shipped must stay readable.

export const siteLabels = defineMessages('inundo.siteLabels', {
  en: {
    river: 'River',
    stream: 'Stream',
    westField: 'West field',
    eastField: 'East field',
    forest: 'Forest',
    village: 'Village',
  },
  cs: {
    river: 'Řeka',
    stream: 'Potok',
    westField: 'Západní pole',
    eastField: 'Východní pole',
    forest: 'Les',
    village: 'Obec',
  },
});
