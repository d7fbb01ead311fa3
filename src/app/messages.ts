import { defineMessages } from '../common/language.ts';

export const appMessages = defineMessages('app', {
  en: {
    home: 'Inundo Classroom: first screen',
    library: 'Library',
    notFound: 'There is no such page.',
    notLoaded: 'This page could not be loaded. Check the connection and try again.',
    retry: 'Try again',
    erased: 'Everything has been erased from this browser.',
  },
  cs: {
    home: 'Inundo Classroom: úvodní obrazovka',
    library: 'Knihovna',
    notFound: 'Taková stránka tu není.',
    notLoaded: 'Stránku se nepodařilo načíst. Zkontrolujte připojení a zkuste to znovu.',
    retry: 'Zkusit znovu',
    erased: 'Z tohoto prohlížeče je vše vymazáno.',
  },
});
