import { defineMessages } from '../../common/language.ts';

export const tableMessages = defineMessages('classroom.table', {
  en: {
    copyLink: 'Copy the link',
    copied: 'Copied.',
    selected: 'The text is selected. Copy it with Ctrl+C.',
    link: 'Link',
    longForMail: 'This is long, and mail may cut it short. By mail, send the file instead.',
    saveFile: 'Save as a file',
    camera: {
      start: 'Scan with the camera',
      stop: 'Turn the camera off',
      view: 'What the camera sees',
      failed: 'The camera could not be started. Allow it in the browser, or use another way.',
    },
    invite: {
      title: 'Start the tables',
      scan: 'Scan the code with your table’s device',
      type: 'Or type it in',
      typeOnly: 'Type the code on your table’s device',
      steps: (where: string) => `Open ${where}, choose “Join with a code” and type:`,
      anyCopy: 'Inundo Classroom',
      thenPick: 'Then choose your table’s number.',
      localOnly:
        'The app runs at an address that other devices cannot open, so there is no link. The tables need their own copy of the app; the teacher’s guide says how.',
      tooDense: 'Your pack does not fit in a QR code. Send the tables the link or the file.',
      tooLong: 'Your pack does not fit in a link. Send the tables the file.',
      ownPack: 'The typed code works only on a device that has your pack. The file carries it.',
      ownNames:
        'The typed code does not carry the names that you gave to villages. The tables can type them in.',
      back: 'Back to the lesson',
      whoSitsWhere: 'Who sits where',
    },
    join: {
      title: 'Join a table',
      code: 'The code or link from your teacher',
      go: 'Continue',
      openFile: 'Open the teacher’s file',
      which: 'Which table are you?',
      resume: 'Continue the game',
      begun: 'already begun',
      problems: {
        mistyped: 'This code is not right. Check each character: it has no 0, 1, I, L or O.',
        damaged: 'This link or file is incomplete. Ask your teacher for it again.',
        foreign: 'This is not an invitation to a table.',
        newer: 'This comes from a newer version of the app. Update the app and try again.',
        notLoaded:
          'The game could not be loaded. Check the connection, reload the page and try again.',
        noPack:
          'This device does not have the lesson’s pack: it is your teacher’s own, or from a newer version of the app. Ask your teacher for the file.',
      },
    },
    handIn: {
      title: 'Hand in the result',
      show: 'Show this code to the camera of your teacher’s device, or let them take a picture of it.',
      label: 'The table’s result as a QR code',
      unfinished: 'The game is not over yet. You can hand it in now and again later.',
      wordsLeftOut: 'Your notes and reasons travel only by link or file.',
      tooDense: 'This game does not fit in a QR code. Send the link or the file.',
      send: 'Or send it',
      text: 'The result as text',
      copyText: 'Copy the text',
      notJoined:
        'This game was not started from a teacher’s code, so there is nobody to hand it in to.',
      back: 'Back to the game',
    },
    inbox: {
      title: 'Collect results',
      hint: 'You can also drop files or pictures on this page.',
      choose: 'Open a file or picture',
      paste: 'Paste a table’s link or text',
      read: 'Add',
      elsewhere:
        'The lesson that this result belongs to is not stored here. Open the lesson where you created it, and paste this link under “Collect results”.',
      outcomes: {
        added: (table: string) => `${table} has been handed in.`,
        moved: (table: string) =>
          `Another game already has this number, so this one is now ${table}.`,
        updated: (table: string) => `${table} has been updated.`,
        same: (table: string) => `${table} is already here.`,
        older: (table: string) => `${table}: this is an older copy. The newer one stays.`,
        differs: (table: string) =>
          `${table}: the game on this device differs from the one handed in, perhaps because it was played on here. Which one should stay? The other is dropped from the lesson.`,
        kept: (table: string) => `${table}: the game on this device stays.`,
      },
      keepTheirs: (progress: string) => `Keep the table’s (${progress})`,
      keepMine: (progress: string) => `Keep this device’s (${progress})`,
      movedNames:
        'The table played other villages than you gave it. Check the students’ names at this table.',
      toLesson: 'Open the lesson',
      problems: {
        foreign: 'This is not a table’s result.',
        damaged: 'This result is incomplete or damaged. Ask the table to hand it in again.',
        newer: 'This result comes from a newer version of the app. Update the app and try again.',
        notATable: 'This file is not from a table that joined a lesson. The library can open it.',
        otherLesson: 'This result belongs to another lesson, so it has not been added.',
        otherPack: 'This table played with a different pack, so its result has not been added.',
        full: 'The lesson already has twelve tables, so this one has not been added.',
        conflict:
          'This result has not been saved, because the lesson was changed in another tab. Load the newer copy, then take the result again.',
        unsaved:
          'This result has not been saved; the warning at the top says why. Save the lesson as a file before you close this page.',
        notLoaded:
          'The part of the app that reads this could not be loaded. Check the connection, reload the page and try again.',
        noCode:
          'No QR code could be read in this picture. Take it from nearer, with the whole code in view.',
      },
    },
  },
  cs: {
    copyLink: 'Zkopírovat odkaz',
    copied: 'Zkopírováno.',
    selected: 'Text je označený. Zkopírujte ho klávesami Ctrl+C.',
    link: 'Odkaz',
    longForMail: 'Takto dlouhý text může e-mail useknout. E-mailem raději pošlete soubor.',
    saveFile: 'Uložit do souboru',
    camera: {
      start: 'Načíst kamerou',
      stop: 'Vypnout kameru',
      view: 'Obraz z kamery',
      failed: 'Kameru se nepodařilo zapnout. Povolte ji v prohlížeči, nebo zvolte jiný způsob.',
    },
    invite: {
      title: 'Spustit stoly',
      scan: 'Načtěte kód zařízením svého stolu',
      type: 'Nebo ho opište',
      typeOnly: 'Opište kód do zařízení svého stolu',
      steps: (where) => `Otevřete ${where}, zvolte „Připojit se kódem“ a zadejte:`,
      anyCopy: 'aplikaci Inundo Classroom',
      thenPick: 'Potom vyberte číslo svého stolu.',
      localOnly:
        'Aplikace běží na adrese, kterou jiná zařízení neotevřou, a proto tu není odkaz. Stoly potřebují vlastní kopii aplikace; poradí průvodce pro učitele.',
      tooDense: 'Váš scénář se do QR kódu nevejde. Pošlete stolům odkaz nebo soubor.',
      tooLong: 'Váš scénář se do odkazu nevejde. Pošlete stolům soubor.',
      ownPack: 'Opsaný kód funguje jen v zařízení, které váš scénář má. Soubor ho obsahuje.',
      ownNames: 'Opsaný kód nepřenese vaše názvy obcí. Stoly si je mohou dopsat.',
      back: 'Zpět k hodině',
      whoSitsWhere: 'Kdo kde sedí',
    },
    join: {
      title: 'Připojit se ke stolu',
      code: 'Kód nebo odkaz od učitele',
      go: 'Pokračovat',
      openFile: 'Otevřít soubor od učitele',
      which: 'U kterého stolu sedíte?',
      resume: 'Pokračovat ve hře',
      begun: 'rozehráno',
      problems: {
        mistyped: 'Kód nesedí. Zkontrolujte každý znak: není v něm 0, 1, I, L ani O.',
        damaged: 'Odkaz nebo soubor není celý. Požádejte o něj učitele znovu.',
        foreign: 'Toto není pozvánka ke stolu.',
        newer: 'Pozvánka je z novější verze aplikace. Aktualizujte ji a zkuste to znovu.',
        notLoaded:
          'Hru se nepodařilo načíst. Zkontrolujte připojení, obnovte stránku a zkuste to znovu.',
        noPack:
          'Scénář této hodiny v zařízení není: je učitelův vlastní, nebo z novější verze aplikace. Požádejte učitele o soubor.',
      },
    },
    handIn: {
      title: 'Odevzdat výsledek',
      show: 'Ukažte tento kód vyučujícímu do kamery, nebo ho nechte vyfotit.',
      label: 'Výsledek stolu jako QR kód',
      unfinished: 'Hra ještě neskončila. Můžete ji odevzdat teď a později znovu.',
      wordsLeftOut: 'Poznámky a zdůvodnění přenese jen odkaz nebo soubor.',
      tooDense: 'Tato hra se do QR kódu nevejde. Pošlete odkaz nebo soubor.',
      send: 'Nebo ho pošlete',
      text: 'Výsledek jako text',
      copyText: 'Zkopírovat text',
      notJoined: 'Tato hra nezačala kódem od učitele, takže ji není komu odevzdat.',
      back: 'Zpět do hry',
    },
    inbox: {
      title: 'Sběr výsledků',
      hint: 'Soubory a fotky můžete na stránku i přetáhnout.',
      choose: 'Otevřít soubor či fotku',
      paste: 'Vložte odkaz nebo text od stolu',
      read: 'Přidat',
      elsewhere:
        'Hodina, ke které výsledek patří, tu uložená není. Otevřete ji tam, kde jste ji vytvořili, a tento odkaz vložte do části „Sběr výsledků“.',
      outcomes: {
        added: (table) => `${table}: odevzdáno.`,
        moved: (table) => `Toto číslo už má jiná hra, a tak se tato uložila jako ${table}.`,
        updated: (table) => `${table}: výsledek je aktualizovaný.`,
        same: (table) => `${table}: tento výsledek už tu je.`,
        older: (table) => `${table}: toto je starší kopie. Zůstává ta novější.`,
        differs: (table) =>
          `${table}: hra v tomto zařízení se liší od odevzdané, nejspíš se v ní tady pokračovalo. Která má zůstat? Druhá se z hodiny odstraní.`,
        kept: (table) => `${table}: zůstává hra z tohoto zařízení.`,
      },
      keepTheirs: (progress) => `Nechat odevzdanou (${progress})`,
      keepMine: (progress) => `Nechat zdejší (${progress})`,
      movedNames: 'Stůl hrál za jiné obce, než měl přidělené. Zkontrolujte u něj jména žáků.',
      toLesson: 'Otevřít hodinu',
      problems: {
        foreign: 'Toto není výsledek stolu.',
        damaged: 'Výsledek není celý nebo je poškozený. Ať ho stůl odevzdá znovu.',
        newer: 'Výsledek je z novější verze aplikace. Aktualizujte ji a zkuste to znovu.',
        notATable: 'Soubor není od stolu připojeného k hodině. Otevřete ho v knihovně.',
        otherLesson: 'Výsledek patří k jiné hodině, a proto se nepřidal.',
        otherPack: 'Stůl hrál podle jiného scénáře, a proto se jeho výsledek nepřidal.',
        full: 'Hodina už má dvanáct stolů, a proto se tento nepřidal.',
        conflict:
          'Výsledek se neuložil, protože se hodina změnila na jiné kartě. Načtěte novější verzi a přidejte ho znovu.',
        unsaved:
          'Výsledek se neuložil; důvod je v upozornění nahoře. Než stránku zavřete, uložte hodinu do souboru.',
        notLoaded:
          'Část aplikace, která výsledek čte, se nepodařilo načíst. Zkontrolujte připojení, obnovte stránku a zkuste to znovu.',
        noCode: 'Na obrázku se nepodařilo přečíst QR kód. Vyfoťte ho celý a víc zblízka.',
      },
    },
  },
});
