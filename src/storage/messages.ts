import { defineMessages } from '../common/language.ts';

export const storageMessages = defineMessages('storage', {
  en: {
    problems: {
      missing: 'This is not stored on this device. It may have been deleted.',
      unreadable:
        'The browser’s storage cannot be read just now. The app has deleted nothing; restarting the browser may help.',
      damaged: 'This is damaged and cannot be opened. Nothing has been changed.',
      foreign: 'This is not a file from Inundo Classroom. Nothing has been changed.',
      newer: 'This comes from a newer version of the app. Update the app, then open it again.',
      tooLarge: 'This file is too large to be from Inundo Classroom. Nothing has been changed.',
      unreadableFile: 'The browser could not read this file. Copy it to this device and try again.',
      notLoaded:
        'A part of the app could not be loaded. Check the connection, reload the page and try again.',
    },
    toLibrary: 'Open the library',
    unavailable:
      'Not being saved: the browser’s storage is full or unavailable. You can go on, but save a file before you close this tab; the browser may not warn you.',
    conflict:
      'This has been changed in another tab, so what you do here is not saved. Load the newer copy, or keep this one as a file.',
    deleted:
      'This has been deleted in another tab, so what you do here is not saved. Restore it, or keep it as a file.',
    failed:
      'A fault in the app kept the last change from being saved. Save a file before you close this tab.',
    restore: 'Restore',
    saveFile: 'Save as a file',
    loadNewer: 'Load the newer copy',
  },
  cs: {
    problems: {
      missing: 'Tento záznam v zařízení není. Možná byl smazán.',
      unreadable:
        'Úložiště prohlížeče teď nejde přečíst. Aplikace nic nesmazala; zkuste prohlížeč zavřít a znovu otevřít.',
      damaged: 'Záznam je poškozený a nejde otevřít. Nic se nezměnilo.',
      foreign: 'Tento soubor není z aplikace Inundo Classroom. Nic se nezměnilo.',
      newer: 'Záznam pochází z novější verze aplikace. Aktualizujte ji a otevřete ho znovu.',
      tooLarge: 'Soubor je na aplikaci Inundo Classroom příliš velký. Nic se nezměnilo.',
      unreadableFile:
        'Prohlížeč soubor nedokázal přečíst. Zkopírujte ho do tohoto zařízení a zkuste to znovu.',
      notLoaded:
        'Část aplikace se nepodařilo načíst. Zkontrolujte připojení, obnovte stránku a zkuste to znovu.',
    },
    toLibrary: 'Otevřít knihovnu',
    unavailable:
      'Neukládá se: úložiště prohlížeče je plné nebo nedostupné. Můžete pokračovat, ale před zavřením karty si uložte soubor; prohlížeč vás nemusí varovat.',
    conflict:
      'Záznam se změnil na jiné kartě, a tak se zdejší změny neukládají. Načtěte novější verzi, nebo si tuto uložte do souboru.',
    deleted:
      'Záznam byl smazán na jiné kartě, a tak se zdejší změny neukládají. Obnovte ho, nebo si ho uložte do souboru.',
    failed:
      'Poslední změna se kvůli chybě aplikace neuložila. Před zavřením karty si uložte soubor.',
    restore: 'Obnovit',
    saveFile: 'Uložit do souboru',
    loadNewer: 'Načíst novější verzi',
  },
});
