import { defineMessages } from '../../common/language.ts';

export const chartMessages = defineMessages('ui.chart', {
  en: {
    table: 'Data as a table',
    picture: (title: string) => `Save as PNG: ${title}`,
    chart: (title: string) => `Chart: ${title}`,
  },
  cs: {
    table: 'Data v tabulce',
    picture: (title) => `Uložit jako PNG: ${title}`,
    chart: (title) => `Graf: ${title}`,
  },
});
