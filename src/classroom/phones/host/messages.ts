import { countCs, countEn, defineMessages } from '../../../common/language.ts';

export const hostMessages = defineMessages('classroom.host', {
  en: {
    title: 'Play from your phones',
    toLesson: 'Back to the lesson',
    toGame: 'Show the game',
    noRelay:
      'No relay answers, so phones cannot join. They need the app to be started with “inundo serve --host”, or a copy that the school has given a relay. On one screen everything works as usual.',
    join: {
      scan: 'Scan the code, or open',
      andType: 'choose “Join with a code” and type',
      code: 'Room code',
      qr: 'QR code for joining the room',
      address: 'If phones cannot connect, try another address',
      ownDeviceOnly:
        'Phones cannot reach this computer. Stop the server, start it again with “npm start -- --host” (or “inundo serve --host”), and reload this page.',
      tryHere: 'Try it in another tab of this computer',
      locked:
        'The room is locked: nobody can take or change a place. Those who have one can return to it.',
    },
    lock: 'Lock the room',
    unlock: 'Unlock the room',
    close: 'Carry on without phones',
    closing: {
      heading: 'Carry on without phones?',
      text: 'The room closes, and every village goes on from the same step on this screen. No move is lost.',
      confirm: 'Close the room',
    },
    status: {
      connecting: 'Opening the room…',
      cutOff: 'The connection to the phones is lost. Trying again…',
      busy: 'The relay has no room left. Trying again…',
      elsewhere: 'This room is now run from another tab.',
    },
    runHere: 'Run it here',
    round: (round: number, last: number) => `Round ${round}/${last}`,
    show: 'Show',
    showTable: (table: string) => `Show on the projector: ${table}`,
    dieFor: (round: number, tables: number) =>
      `Die for round ${round} (${countEn(tables, 'table waits', 'tables wait')})`,
    rolled: (die: number) => `Rolled ${die}`,
    appRolls: 'Let the app roll',
    noDevice: 'no phone',
    computer: 'computer',
    connected: 'connected',
    disconnected: 'disconnected',
    waitedFor: 'waited for',
    device: (tag: string) => `Device ${tag}`,
    audience: (count: number) => `Audience: ${count}`,
    ballots: (count: number) => `ballots cast: ${count}`,
    toComputer: {
      heading: 'Hand the village to the computer?',
      text: 'The table will then not wait for it. The teacher’s tools on the game’s screen can hand it back.',
      confirm: 'Hand it to the computer',
    },
    choosing: (count: number) => `Still choosing a place: ${count}`,
    screenSeats:
      'A village with no phone plays in the projected game, or tap “no phone” to hand it to the computer.',
    free: 'Free the place',
    freeHint:
      'The village plays on this screen until a phone takes it again. For that, the room must be unlocked.',
    remove: 'Remove the device',
    removeHint:
      'It cannot come back unless you let it. To keep it from returning as a new one, lock the room.',
    readmit: (count: number) => `Let removed devices back in (${count})`,
    room: (code: string) => `Room ${code}`,
    takeBack: 'Play here',
    takeBackSeat: (village: string) => `Play here: ${village}`,
  },
  cs: {
    title: 'Hrajte ze svých telefonů',
    toLesson: 'Zpět k hodině',
    toGame: 'Promítnout hru',
    noRelay:
      'Spojovací server neodpovídá, a telefony se proto nemohou připojit. Potřebují aplikaci spuštěnou příkazem „inundo serve --host“, nebo kopii, které škola spojovací server nastavila. Na jedné obrazovce funguje vše jako obvykle.',
    join: {
      scan: 'Načtěte kód, nebo otevřete',
      andType: 'zvolte „Připojit se kódem“ a zadejte',
      code: 'Kód místnosti',
      qr: 'QR kód pro vstup do místnosti',
      address: 'Když se telefony nepřipojí, zkuste jinou adresu',
      ownDeviceOnly:
        'Telefony se k tomuto počítači nedostanou. Ukončete server, spusťte ho znovu příkazem „npm start -- --host“ (nebo „inundo serve --host“) a obnovte tuto stránku.',
      tryHere: 'Vyzkoušet na další kartě prohlížeče',
      locked:
        'Místnost je zamčená: nikdo nemůže obsadit ani změnit místo. Kdo své místo má, může se na ně vrátit.',
    },
    lock: 'Zamknout místnost',
    unlock: 'Odemknout místnost',
    close: 'Pokračovat bez telefonů',
    closing: {
      heading: 'Pokračovat bez telefonů?',
      text: 'Místnost se zavře a všechny obce budou od stejného kroku hrát na této obrazovce. Žádný tah se neztratí.',
      confirm: 'Zavřít místnost',
    },
    status: {
      connecting: 'Otevírá se místnost…',
      cutOff: 'Spojení s telefony vypadlo. Zkoušíme to znovu…',
      busy: 'Spojovací server je plný. Zkoušíme to znovu…',
      elsewhere: 'Tuto místnost teď vede jiná karta prohlížeče.',
    },
    runHere: 'Vést ji tady',
    round: (round, last) => `Kolo ${round}/${last}`,
    show: 'Promítnout',
    showTable: (table) => `Promítnout: ${table}`,
    dieFor: (round, tables) =>
      `Kostka pro ${round}. kolo (${countCs(tables, 'stůl čeká', 'stoly čekají', 'stolů čeká')})`,
    rolled: (die) => `Padlo číslo ${die}`,
    appRolls: 'Ať hodí aplikace',
    noDevice: 'bez telefonu',
    computer: 'počítač',
    connected: 'připojeno',
    disconnected: 'odpojeno',
    waitedFor: 'rozhoduje se',
    device: (tag) => `Zařízení ${tag}`,
    audience: (count) => `Publikum: ${count}`,
    ballots: (count) => `odevzdaných hlasů: ${count}`,
    toComputer: {
      heading: 'Předat obec počítači?',
      text: 'Stůl na ni pak nebude čekat. Vrátit ji skupině můžete v nástrojích učitele na obrazovce hry.',
      confirm: 'Předat počítači',
    },
    choosing: (count) => `Ještě si vybírá místo: ${count}`,
    screenSeats:
      'Obec bez telefonu hraje v promítnuté hře. Klepnutím na „bez telefonu“ ji předáte počítači.',
    free: 'Uvolnit místo',
    freeHint:
      'Obec bude hrát na této obrazovce, dokud si ji znovu nevezme některý telefon. To jde jen v odemčené místnosti.',
    remove: 'Odebrat zařízení',
    removeHint: 'Vrátí se, jen když to dovolíte. Aby nepřišlo jako nové, místnost zamkněte.',
    readmit: (count) => `Pustit odebraná zařízení zpět (${count})`,
    room: (code) => `Místnost ${code}`,
    takeBack: 'Hrát zde',
    takeBackSeat: (village) => `Hrát zde: ${village}`,
  },
});
