import { defineMessages } from '../../common/language.ts';

export const singleFileMessages = defineMessages('app.singleFile', {
  en: {
    offer: 'The whole app also fits in one file, which opens by double click from a USB stick.',
    running: 'You are running the app from one file, which needs no connection.',
    lessons:
      'Lessons are saved in that computer’s browser, not in the file, so take them along as a backup.',
    download: 'Download the app as one file',
    failed: 'The file could not be downloaded. That needs a connection.',
  },
  cs: {
    offer: 'Celá aplikace se vejde i do jediného souboru, který otevřete poklepáním z flash disku.',
    running: 'Aplikaci máte spuštěnou z jediného souboru, který připojení nepotřebuje.',
    lessons:
      'Hodiny se ukládají v prohlížeči daného počítače, ne do souboru, a tak si je přenášejte jako zálohu.',
    download: 'Stáhnout aplikaci jako jeden soubor',
    failed: 'Soubor se nepodařilo stáhnout. K tomu je potřeba připojení.',
  },
});
