import { defineMessages } from '../../common/language.ts';

export const shellMessages = defineMessages('classroom.debrief', {
  en: {
    debrief: 'Debrief',
    viewsLabel: 'Parts of the debrief',
    tablesLabel: 'Tables',
    allTables: 'All tables',
    present: 'Present',
    export: 'Export',
    noTable: 'This lesson has no such table, so all of it is shown.',
    backToGame: 'Back to the game',
    backToLesson: 'Back to the lesson',
    unfinished: (rounds: number) => `The game is not over. Floods so far: ${rounds}.`,
    noFlood: 'No flood has come yet, so there is nothing to look back on.',
    emptySheet:
      'The score sheet’s first round is not complete yet, so there is nothing to look back on.',
    unfinishedSheet: 'The score sheet is not complete, so nobody is ranked.',
    backToSheet: 'Fill in the sheet',
    slides: {
      label: 'Presentation',
      previous: 'Back',
      next: 'Next',
      position: (slide: number, count: number) => `${slide} of ${count}`,
      short: 'Short version',
      fullScreen: 'Full screen',
    },
  },
  cs: {
    debrief: 'Reflexe',
    viewsLabel: 'Části reflexe',
    tablesLabel: 'Stoly',
    allTables: 'Všechny stoly',
    present: 'Promítnout',
    export: 'Exportovat',
    noTable: 'Takový stůl v hodině není, a tak je zobrazena celá.',
    backToGame: 'Zpět do hry',
    backToLesson: 'Zpět k hodině',
    unfinished: (rounds) => `Hra ještě neskončila. Dosavadní povodně: ${rounds}.`,
    noFlood: 'Ještě nepřišla žádná povodeň, takže zatím není co rozebírat.',
    emptySheet: 'V zápisu hry ještě není celé první kolo, takže zatím není co rozebírat.',
    unfinishedSheet: 'Zápis hry není úplný, a tak zatím nelze určit pořadí.',
    backToSheet: 'Doplnit zápis',
    slides: {
      label: 'Prezentace',
      previous: 'Zpět',
      next: 'Dál',
      position: (slide, count) => `${slide}/${count}`,
      short: 'Krátká verze',
      fullScreen: 'Celá obrazovka',
    },
  },
});

export const compareMessages = defineMessages('classroom.compare', {
  en: {
    title: 'Compare lessons',
    choose: 'Lessons to compare',
    chooseMore: 'Tick at least two lessons.',
    tooFew: 'A comparison needs two lessons that have had a flood.',
    unreadable: (count: number) => `Lessons that are missing or cannot be read: ${count}.`,
    leftOut: (names: string) =>
      `Left out, since no flood has been played or written down: ${names}.`,
    otherGame: (names: string) => `Left out, since another game was played: ${names}.`,
  },
  cs: {
    title: 'Porovnání hodin',
    choose: 'Hodiny k porovnání',
    chooseMore: 'Zaškrtněte aspoň dvě hodiny.',
    tooFew: 'K porovnání jsou potřeba dvě hodiny, ve kterých už přišla povodeň.',
    unreadable: (count) => `Počet hodin, které chybějí nebo nejdou otevřít: ${count}.`,
    leftOut: (names) =>
      `Vynecháno, protože zatím není odehraná ani zapsaná žádná povodeň: ${names}.`,
    otherGame: (names) => `Vynecháno, protože se hrála jiná hra: ${names}.`,
  },
});
