import { defineMessages } from '../../common/language.ts';

export const offlineMessages = defineMessages('app.offline', {
  en: {
    status: {
      preparing: 'Preparing for offline use…',
      ready: 'Ready to work offline',
      unavailable: 'Needs a connection at this address',
    },
    install: 'Install',
    newVersion: 'A new version is ready. Your lessons stay as they are.',
    update: 'Update now',
    later: 'Later',
    held: 'The update has to wait: a game, a room for phones or unsaved work is open in this browser. Leave it or close its tab, then try again.',
  },
  cs: {
    status: {
      preparing: 'Chystá se na práci bez internetu…',
      ready: 'Funguje i bez internetu',
      unavailable: 'Na této adrese potřebuje připojení',
    },
    install: 'Nainstalovat',
    newVersion: 'Je připravena nová verze. Vaše hodiny zůstanou beze změny.',
    update: 'Aktualizovat',
    later: 'Později',
    held: 'Aktualizace musí počkat: v prohlížeči je otevřená hra, místnost pro telefony nebo neuložená práce. Opusťte ji nebo zavřete její kartu a zkuste to znovu.',
  },
});
