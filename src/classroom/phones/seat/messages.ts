import { defineMessages } from '../../../common/language.ts';

export const seatMessages = defineMessages('classroom.seat', {
  en: {
    title: 'Join the game',
    connecting: 'Connecting…',
    otherCode: 'Type another code',
    retry: 'Try again',
    home: 'First screen',
    codeProblems: {
      unknownCode: 'No open room has this code. Check it against the projector.',
      tooManyGuesses:
        'Too many wrong codes came from this network. Scan the QR code, or wait five minutes.',
      noRelay:
        'The room cannot be reached. Check that you are on the same Wi-Fi as the teacher, at the address on the projector.',
    },
    denials: {
      locked: 'The room is locked. Ask the teacher to unlock it, and you will be let in.',
      full: 'The room is full.',
      removed: 'The teacher has removed this device from the room.',
      closed: 'The teacher has closed the room.',
      version:
        'This device and the teacher’s have different versions of the app. Both should accept the update on the first screen.',
    },
    reach: {
      nowhere: 'No connection. Trying again…',
      relay: 'Waiting for the teacher’s screen…',
    },
    lost: {
      nowhere:
        'The room cannot be reached. Check that you are on the teacher’s Wi-Fi. If you are, ask the teacher whether the room is still open.',
      relay:
        'Either the teacher has closed it, or their computer is disconnected. Look at the projector: there may be a new code, or the game may go on there. If this room opens again, this phone returns to it by itself.',
    },
    notOpen: 'The room is not open',
    waiting: 'Waiting to be sent:',
    asked: {
      move: 'your move',
      village: (name: string) => `play as ${name}`,
      audience: 'join the audience',
      leave: 'change place',
    },
    setbacks: {
      stale: 'The game has changed in the meantime. Please choose again.',
      refused: 'That move is not possible now.',
      placeTaken: 'Another group was quicker. Choose another village.',
    },
    lobby: {
      title: 'Choose your village',
      chooseTable: 'Choose your table',
      name: 'Your group’s name (optional)',
      free: (count: number) => `free villages: ${count}`,
      taken: 'taken',
      computer: 'played by the computer',
      audience: 'Join the audience',
      audienceHint: 'The audience follows the projector, and votes in the election at the end.',
      onlyWatches: 'The audience follows the game on the projector.',
      otherTable: 'Another table',
    },
    leave: 'Change place',
    round: (round: number, last: number) => `Round ${round}/${last}`,
    othersLooking: 'The game goes on when everyone has seen the flood.',
    listen: 'The audience elects the mayor. Give your speech!',
    audience: {
      title: 'Audience',
      watch: 'Follow the game on the projector.',
      wait: 'Your ballot will appear here when the election begins.',
      vote: 'Whom would you elect?',
      voted: 'Your ballot is in. The teacher will count the votes.',
    },
  },
  cs: {
    title: 'Připojení ke hře',
    connecting: 'Připojujeme se…',
    otherCode: 'Zadat jiný kód',
    retry: 'Zkusit znovu',
    home: 'Úvodní obrazovka',
    codeProblems: {
      unknownCode: 'Žádná otevřená místnost tento kód nemá. Porovnejte ho s kódem na plátně.',
      tooManyGuesses:
        'Z této sítě přišlo příliš mnoho chybných kódů. Načtěte QR kód, nebo pět minut počkejte.',
      noRelay:
        'K místnosti se nedá připojit. Zkontrolujte, že jste na stejné Wi-Fi jako učitel a na adrese z plátna.',
    },
    denials: {
      locked: 'Místnost je zamčená. Požádejte učitele, ať ji odemkne, a hned budete uvnitř.',
      full: 'Místnost je plná.',
      removed: 'Toto zařízení bylo z místnosti odebráno.',
      closed: 'Místnost už je zavřená.',
      version:
        'Toto a učitelské zařízení mají různé verze aplikace. Na obou přijměte aktualizaci na úvodní obrazovce.',
    },
    reach: {
      nowhere: 'Nejste připojeni. Zkoušíme to znovu…',
      relay: 'Čekáme na učitelský počítač…',
    },
    lost: {
      nowhere:
        'K místnosti se nedá připojit. Zkontrolujte, že jste na stejné Wi-Fi jako učitel. Pokud ano, zeptejte se ho, zda je místnost ještě otevřená.',
      relay:
        'Učitel ji zavřel, nebo je jeho počítač odpojený. Podívejte se na plátno: buď na něm hra pokračuje, nebo tam najdete nový kód. Pokud se místnost znovu otevře, vrátíte se do ní automaticky.',
    },
    notOpen: 'Místnost není otevřená',
    waiting: 'Čeká na odeslání:',
    asked: {
      move: 'váš tah',
      village: (name) => `hrát za obec ${name}`,
      audience: 'přidat se k publiku',
      leave: 'změnit místo',
    },
    setbacks: {
      stale: 'Hra se mezitím změnila. Vyberte prosím znovu.',
      refused: 'Tento tah teď není možný.',
      placeTaken: 'Jiná skupina byla rychlejší. Vyberte si jinou obec.',
    },
    lobby: {
      title: 'Vyberte si obec',
      chooseTable: 'Vyberte svůj stůl',
      name: 'Název vaší skupiny (nepovinné)',
      free: (count) => `volných obcí: ${count}`,
      taken: 'obsazeno',
      computer: 'hraje počítač',
      audience: 'Přidat se k publiku',
      audienceHint: 'Publikum sleduje hru na plátně a na konci hlasuje ve volbách.',
      onlyWatches: 'Publikum sleduje hru na plátně.',
      otherTable: 'Jiný stůl',
    },
    leave: 'Změnit místo',
    round: (round, last) => `Kolo ${round}/${last}`,
    othersLooking: 'Hra bude pokračovat, až si povodeň prohlédnou všichni.',
    listen: 'Starostu volí publikum. Předneste svůj projev!',
    audience: {
      title: 'Publikum',
      watch: 'Sledujte hru na plátně.',
      wait: 'Až začnou volby, objeví se tady váš hlasovací lístek.',
      vote: 'Koho byste zvolili?',
      voted: 'Váš hlas je odevzdaný. Učitel hlasy sečte.',
    },
  },
});
