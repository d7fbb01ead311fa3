import { countCs, countEn, defineMessages } from '../../../../../common/language.ts';
import { goldCs } from '../../../pack/amounts.ts';

interface CoachFacts {
  subsidyFalls: boolean;
}

export const turnMessages = defineMessages('inundo.turn', {
  en: {
    upkeep: {
      title: 'Pay for upkeep',
      why: (subsidy: number) =>
        `The subsidy of ${subsidy} gold and your yields are in. Untick what you will not keep up.`,
      left: 'Left',
      neglect: {
        idle: 'unpaid, it does nothing this round',
        half: 'unpaid, it protects half',
        ends: 'unpaid, it ends',
      },
      confirm: 'Pay and turn the event',
    },
    pick: {
      title: 'take a measure',
      why: 'Taking is free; you pay when you build. Darker houses flood more often.',
      next: (names: string) => `Next, ${names}: have a card and a spare ready.`,
      hand: (cards: string) => `In hand: ${cards}`,
      choose: 'Choose a card',
      confirm: (number: number) => `Take card ${number}`,
      taking: 'Taking',
    },
    offer: {
      title: 'Offer a measure to swap',
      why: 'The event allows swaps, one for one. Show a card that you could spare, or none.',
      confirm: 'Show the offers',
    },
    accept: {
      title: 'Which offers would you take?',
      why: 'Two villages swap when each accepts the other’s card.',
      gives: (card: string) => `gives ${card}`,
      confirm: 'Confirm swaps',
    },
    build: {
      title: 'build',
      titleWithPick: 'take one and build',
      why: (limit: number) =>
        `Pay for up to ${countEn(limit, 'measure', 'measures')} from your hand. The rest wait for later rounds.`,
      onTable: 'On the table: take one',
      inHand: 'Your hand: tap a card to build it, or to keep it',
      building: 'Building',
      left: 'Left',
      confirm: (count: number) =>
        count > 0 ? `Build ${countEn(count, 'measure', 'measures')}` : 'Build nothing',
      andProtect: (count: number) => `protect ${count} as shown`,
      ownMarks: 'Mark by hand',
      allKinds: (points: number) => `${countEn(points, 'point', 'points')} for four kinds`,
      kindsBuilt: (count: number) => `Kinds built: ${count}`,
    },
    protect: {
      title: 'protect houses',
      why: 'Tap houses, or a row’s letter. A number says how many of the six floods reach the house.',
      count: (marked: number, limit: number) => `Protected ${marked} of ${limit}`,
      extra: 'Help from cards',
      auto: 'Place them for me',
      clear: 'Clear',
      confirm: 'Confirm marks',
      unused: (count: number) => `${count} unused`,
    },
    advantage: {
      label: (card: string) => `Advantage: ${card}`,
      several: (count: number) => `Advantages: ${count}`,
      heading: 'Your advantages',
      hint: 'Play an advantage before you confirm your marks, or keep it for a later round.',
      play: 'Play it now',
      keep: 'Keep for later',
    },
    prediction: {
      open: 'Prediction',
      heading: (year: number) => `Our prediction for year ${year}`,
      houses: 'How many of your houses will flood in this year?',
      reason: 'We chose this because…',
      save: 'Save the prediction',
    },
    watch: {
      waiting: (names: string) => `Waiting for: ${names}`,
      computer: 'the computer’s turn',
      outOfGame: 'Your mayor is out, but you can follow the game.',
      stillVotes: 'If there is an election, the group still votes.',
      next: 'Next',
    },
    die: {
      title: 'Roll for the flood',
      why: (leader: string) =>
        `${leader} leads and rolls, unless the teacher does. Tap the number that came up.`,
      teachers: 'Wait until your teacher shows the die. Then tap that number.',
      waiting: 'Waiting for the die.',
      face: (die: number, flood: string) => `${die}: ${flood}`,
    },
    coach: ({ subsidyFalls }: CoachFacts) => ({
      pick: 'You are mayors, and water is coming. A card’s bars show how many houses it protects, round by round. Point at it to see which.',
      build: `Gold is short${subsidyFalls ? ', and later subsidies are smaller' : ''}. Concrete works at once but costs points (black discs). Nature starts slowly, grows, and earns them (leaves and flowers).`,
      protect:
        'A measure saves only the houses that you mark. One die will pick one of six floods, so cover the likeliest houses first.',
    }),
  },
  cs: {
    upkeep: {
      title: 'Zaplaťte údržbu',
      why: (subsidy) =>
        `Přišla dotace (${goldCs(subsidy)}) a výnosy. Co udržovat nechcete, odznačte.`,
      left: 'Zbude',
      neglect: {
        idle: 'bez údržby v tomto kole nefunguje',
        half: 'bez údržby chrání polovinu',
        ends: 'bez údržby končí',
      },
      confirm: 'Zaplatit a otočit událost',
    },
    pick: {
      title: 'vezměte si opatření',
      why: 'Výběr je zdarma, platí se až za stavbu. Tmavší domy zaplavuje voda častěji.',
      next: (names) => `Pak ${names}: chystejte si kartu i náhradní.`,
      hand: (cards) => `V ruce: ${cards}`,
      choose: 'Vyberte kartu',
      confirm: (number) => `Vzít kartu ${number}`,
      taking: 'Bereme',
    },
    offer: {
      title: 'Nabídněte opatření k výměně',
      why: 'Událost dovoluje měnit kus za kus. Ukažte kartu, kterou můžete postrádat, nebo žádnou.',
      confirm: 'Ukázat nabídky',
    },
    accept: {
      title: 'Které nabídky byste přijali?',
      why: 'K výměně dojde, když obě obce přijmou kartu té druhé.',
      gives: (card) => `dává: ${card}`,
      confirm: 'Potvrdit výměny',
    },
    build: {
      title: 'stavte',
      titleWithPick: 'vyberte a stavte',
      why: (limit) =>
        `Zaplaťte a vyložte z ruky nejvýše ${limit} opatření. Ostatní počkají na další kola.`,
      onTable: 'Na stole: jedno si vezměte',
      inHand: 'V ruce: klepnutím stavbu zvolíte či zrušíte',
      building: 'Stavíme',
      left: 'Zbude',
      confirm: (count) => (count > 0 ? `Postavit ${count} opatření` : 'Nestavět nic'),
      andProtect: (count) => `chránit ${count} podle návrhu`,
      ownMarks: 'Označit ručně',
      allKinds: (points) => `za čtyři druhy ${countCs(points, 'bod', 'body', 'bodů')}`,
      kindsBuilt: (count) => `Postavené druhy: ${count}`,
    },
    protect: {
      title: 'chraňte domy',
      why: 'Klepněte na domy nebo na písmeno řady. Číslo říká, kolik ze šesti povodní dům zasáhne.',
      count: (marked, limit) => `Chráněno ${marked}/${limit}`,
      extra: 'Pomoc z karet',
      auto: 'Rozmístit za nás',
      clear: 'Zrušit',
      confirm: 'Potvrdit ochranu',
      unused: (count) => `nevyužito: ${count}`,
    },
    advantage: {
      label: (card) => `Výhoda: ${card}`,
      several: (count) => `Výhody: ${count}`,
      heading: 'Vaše výhody',
      hint: 'Výhodu zahrajte, než potvrdíte ochranu domů, nebo si ji nechte do dalších kol.',
      play: 'Zahrát hned',
      keep: 'Nechat na později',
    },
    prediction: {
      open: 'Odhad',
      heading: (year) => `Náš odhad na ${year}. rok`,
      houses: 'Kolik vašich domů letos voda zaplaví?',
      reason: 'Rozhodli jsme se tak, protože…',
      save: 'Uložit odhad',
    },
    watch: {
      waiting: (names) => `Rozhoduje se: ${names}`,
      computer: 'táhne počítač',
      outOfGame: 'Váš starosta skončil, ale hru můžete sledovat dál.',
      stillVotes: 'Dojde-li na volby, skupina v nich hlasuje.',
      next: 'Dál',
    },
    die: {
      title: 'Hoďte kostkou o povodeň',
      why: (leader) => `Hází obec ${leader}, případně učitel. Klepněte na číslo, které padlo.`,
      teachers: 'Počkejte, až učitel ukáže kostku. Potom klepněte na číslo, které padlo.',
      waiting: 'Čeká se na hod kostkou.',
      face: (die, flood) => `${die}: ${flood}`,
    },
    coach: ({ subsidyFalls }) => ({
      pick: 'Jste starostové a blíží se voda. Sloupce na kartě říkají, kolik domů ochrání kolo po kole. Ukažte na ni a domy se rozsvítí.',
      build: `Zlaťáků je málo${subsidyFalls ? ' a další dotace budou menší' : ''}. Beton funguje hned, ale stojí body (černá kolečka). Příroda začíná pomalu, sílí a body přináší (lístky a květy).`,
      protect:
        'Opatření zachrání jen domy, které označíte. Kostka vybere jednu ze šesti povodní, proto začněte nejohroženějšími domy.',
    }),
  },
});
