import { defineMessages } from '../../../common/language.ts';

export const exportMessages = defineMessages('classroom.export', {
  en: {
    include: 'Include',
    names: 'Students’ names',
    notes: 'The teacher’s notes',
    report: {
      title: 'Report',
      about:
        'A summary, then a page for each village. The HTML file opens in any browser, with no app and no network, so students can take it home.',
      print: 'Print or save as PDF',
      html: 'Save as one HTML file',
      progress: (done: number, count: number) => `Preparing the report: ${done} of ${count}`,
    },
    pictures: {
      title: 'Charts',
      about:
        'Every chart as a PNG picture, for slides and worksheets. Each chart also has its own button.',
      save: 'Save all charts as ZIP',
    },
    data: {
      title: 'Data',
      about: 'The workbook holds all the tables. A CSV file holds one.',
      xlsx: 'Save as XLSX',
      sheet: 'Table for CSV',
      csv: { cs: 'CSV for Czech Excel', en: 'CSV for English Excel' },
    },
    working: 'Preparing the file…',
    failed:
      'The file could not be made. Nothing in the lesson has changed. Try one table at a time.',
  },
  cs: {
    include: 'Zahrnout',
    names: 'Jména žáků',
    notes: 'Poznámky učitele',
    report: {
      title: 'Zpráva',
      about:
        'Souhrn a pak stránka pro každou obec. Soubor HTML se otevře v každém prohlížeči, bez aplikace i bez sítě, takže si ho žáci mohou vzít domů.',
      print: 'Vytisknout nebo uložit jako PDF',
      html: 'Uložit jako jeden soubor HTML',
      progress: (done, count) => `Připravuje se zpráva: ${done}/${count}`,
    },
    pictures: {
      title: 'Grafy',
      about:
        'Všechny grafy jako obrázky PNG do prezentací a pracovních listů. Každý graf má i vlastní tlačítko.',
      save: 'Uložit všechny grafy jako ZIP',
    },
    data: {
      title: 'Data',
      about: 'Sešit obsahuje všechny tabulky, soubor CSV jednu.',
      xlsx: 'Uložit jako XLSX',
      sheet: 'Tabulka pro CSV',
      csv: { cs: 'CSV pro český Excel', en: 'CSV pro anglický Excel' },
    },
    working: 'Soubor se připravuje…',
    failed:
      'Soubor se nepodařilo vytvořit. V hodině se nic nezměnilo. Zkuste to po jednotlivých stolech.',
  },
});
