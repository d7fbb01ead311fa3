import { countCs, countEn, defineMessages, formatNumber } from '../../common/language.ts';

export const housesEn = (count: number): string => countEn(count, 'house', 'houses');
export const housesCs = (count: number): string => countCs(count, 'dům', 'domy', 'domů', 'domu');

export const playMessages = defineMessages({
  en: {
    villages: 'Villages',
    points: (count: number) => countEn(count, 'point', 'points'),
    floodedOf: (limit: number) => `flooded houses; the mayor is thrown out at ${limit}`,
    leader: 'Leads this round',
    waitedFor: 'Deciding',
    computer: (mayor: string) => `Computer: ${mayor}`,
    thrownOut: 'Thrown out',
    enlarge: (card: string) => `Enlarge: ${card}`,
    swapped: (a: string, b: string) => `${a} and ${b} swapped a measure.`,
    record: {
      flooded: (count: number) => `Flooded: ${housesEn(count)}`,
      keptDry: (count: number) => `Kept dry: ${housesEn(count)}`,
      points: (total: number, green: number, black: number) =>
        `Points: ${formatNumber('en', total)} (green ${green}, black ${black})`,
      spent: (count: number) => `Spent: ${count} gold`,
      builtNothing: 'Nothing built.',
      expired: 'expired',
      unpaid: 'upkeep unpaid',
      protects: (count: number) => `protects ${count}`,
    },
    refusals: {
      notNow: 'That cannot be done at this step.',
      noSuchCard: 'That card is not available.',
      alreadyInPlay: 'You already have this one in play.',
      badBallot: 'Rank every candidate once.',
      votesMissing: 'Some mayors have not voted yet.',
      badValue: 'That value is not possible.',
      tooExpensive: (price: number, gold: number) => `Costs ${price}, you have ${gold}.`,
      tooManyBuilds: (limit: number) => `You may build only ${limit} in this round.`,
      outOfReach: (house: string) => `None of your measures reaches house ${house}.`,
      noCapacity: (house: string) =>
        `The measures that reach house ${house} are used up. Take a mark off another house first.`,
    },
  },
  cs: {
    villages: 'Obce',
    points: (count) => countCs(count, 'bod', 'body', 'bodů'),
    floodedOf: (limit) => `zaplavené domy; při ${limit} přijde defenestrace`,
    leader: 'Začíná toto kolo',
    waitedFor: 'Rozhoduje se',
    computer: (mayor) => `Počítač: ${mayor}`,
    thrownOut: 'Defenestrace',
    enlarge: (card) => `Zvětšit: ${card}`,
    swapped: (a, b) => `Obce ${a} a ${b} si vyměnily opatření.`,
    record: {
      flooded: (count) => `Zaplaveno: ${housesCs(count)}`,
      keptDry: (count) => `Uchráněno: ${housesCs(count)}`,
      points: (total, green, black) =>
        `Body: ${formatNumber('cs', total)} (zelené\u00a0${green}, černé\u00a0${black})`,
      spent: (count) => `Výdaje: ${countCs(count, 'zlaťák', 'zlaťáky', 'zlaťáků')}`,
      builtNothing: 'Nic nepostaveno.',
      expired: 'dosloužilo',
      unpaid: 'bez údržby',
      protects: (count) => `chrání ${count}`,
    },
    refusals: {
      notNow: 'To v tomto kroku nejde.',
      noSuchCard: 'Tato karta není k dispozici.',
      alreadyInPlay: 'Toto opatření už máte.',
      badBallot: 'Seřaďte všechny kandidáty, každého jednou.',
      votesMissing: 'Někteří starostové ještě nehlasovali.',
      badValue: 'Taková hodnota není možná.',
      tooExpensive: (price, gold) => `Stojí ${price}, máte ${gold}.`,
      tooManyBuilds: (limit) => `V tomto kole smíte postavit jen ${limit}.`,
      outOfReach: (house) => `K domu ${house} žádné vaše opatření nedosáhne.`,
      noCapacity: (house) =>
        `Opatření, která dosáhnou k domu ${house}, jsou vyčerpaná. Nejdřív zrušte ochranu jiného domu.`,
    },
  },
});
