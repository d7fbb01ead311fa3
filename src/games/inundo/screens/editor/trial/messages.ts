import { countCs, countEn, defineMessages, formatNumber } from '../../../../../common/language.ts';

const percentEn = (share: number): string => `${formatNumber('en', share * 100, 0)}%`;
const percentCs = (share: number): string => `${formatNumber('cs', share * 100, 0)}\u00a0%`;

export const trialMessages = defineMessages('inundo.editor.trial', {
  en: {
    intro: (games: number) =>
      `After every change, four computer mayors play ${formatNumber('en', games)} games with your pack, and as many with the standard pack and the same dice.`,
    mayors: 'Mayors',
    players: { planner: 'Experienced', novice: 'Playing for the first time' },
    length: 'Game',
    full: 'Full',
    short: 'Short',
    glance: {
      damage: 'A typical village’s damage',
      thrownOut: 'Mayors thrown out',
      wins: 'The villages’ chances',
    },
    inStandard: (figure: string) => `(standard pack: ${figure})`,
    percent: percentEn,
    even: 'even',
    uneven: 'uneven',
    played: (games: number, mayor: 'planner' | 'novice', short: boolean) =>
      `${formatNumber('en', games)} ${short ? 'short ' : ''}games by computer ${mayor === 'novice' ? 'novices' : 'mayors'}`,
    waiting: 'No games until the errors are fixed',
    progress: 'Games played',
    failed: 'The games could not be played. Reload the page and try again.',
    own: 'Your pack',
    standard: 'Standard pack',
    hardness: 'How hard is it?',
    hardnessNote: (median: number, standard: number, out: number, standardOut: number) =>
      `A typical village ends with ${countEn(median, 'flooded house', 'flooded houses')} (standard pack: ${standard}). ${percentEn(out)} of mayors are thrown out (${percentEn(standardOut)}).`,
    flooded: 'Flooded houses',
    villageShare: 'Villages (%)',
    fairness: 'Is a village favoured?',
    fair: 'No: the villages win about equally often.',
    unfair: (best: string, most: number, worst: string, least: number) =>
      `Yes: ${best} wins ${percentEn(most)} of games, and ${worst} only ${percentEn(least)}.`,
    village: 'Village',
    wins: 'Games won (%)',
    usage: 'Which measures are built least?',
    allBuilt: 'Every measure was built at least once.',
    neverBuilt: (names: string) => `Never built: ${names}.`,
    measure: 'Measure',
    built: 'Games in which it was built (%)',
  },
  cs: {
    intro: (games) =>
      `Po každé změně odehrají čtyři počítačoví starostové ${formatNumber('cs', games)} her s vaším scénářem a stejně tolik se základním, se stejnými hody kostkou.`,
    mayors: 'Starostové',
    players: { planner: 'Zkušení', novice: 'Hrají poprvé' },
    length: 'Hra',
    full: 'Celá',
    short: 'Krátká',
    glance: {
      damage: 'Škody typické obce',
      thrownOut: 'Vyhození starostové',
      wins: 'Šance obcí na výhru',
    },
    inStandard: (figure) => `(základní scénář: ${figure})`,
    percent: percentCs,
    even: 'vyrovnané',
    uneven: 'nerovné',
    played: (games, mayor, short) =>
      `${formatNumber('cs', games)} ${short ? 'krátkých ' : ''}her počítačových ${mayor === 'novice' ? 'nováčků' : 'starostů'}`,
    waiting: 'Hry počkají na opravu chyb',
    progress: 'Odehrané hry',
    failed: 'Hry se nepodařilo odehrát. Načtěte stránku znovu a zkuste to ještě jednou.',
    own: 'Váš scénář',
    standard: 'Základní scénář',
    hardness: 'Jak je těžký?',
    hardnessNote: (median, standard, out, standardOut) =>
      `Typická obec má na konci ${countCs(median, 'zaplavený dům', 'zaplavené domy', 'zaplavených domů')} (v základním scénáři ${standard}). Defenestrace potká ${percentCs(out)} starostů (${percentCs(standardOut)}).`,
    flooded: 'Zaplavené domy',
    villageShare: 'Obce (%)',
    fairness: 'Má některá obec výhodu?',
    fair: 'Ne: obce vyhrávají zhruba stejně často.',
    unfair: (best, most, worst, least) =>
      `Ano: obec ${best} vyhrává ${percentCs(most)} her, obec ${worst} jen ${percentCs(least)}.`,
    village: 'Obec',
    wins: 'Vyhrané hry (%)',
    usage: 'Která opatření se stavějí nejméně?',
    allBuilt: 'Každé opatření někdo aspoň jednou postavil.',
    neverBuilt: (names) => `Nikdo nepostavil: ${names}.`,
    measure: 'Opatření',
    built: 'Hry, ve kterých se postavilo (%)',
  },
});
