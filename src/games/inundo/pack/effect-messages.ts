import { countCs, countEn, defineMessages } from '../../../common/language.ts';
import { goldCs, housesCs, housesEn, roundsCs } from './amounts.ts';
import type { EffectType } from './effects.ts';

/** An effect's parts, already in words. */
export interface Clause {
  /** The amount without its sign. */
  size: number;
  isUp: boolean;
  /** "technical", or empty for every kind. */
  kind: string;
  /** "from the river", or empty for every source. */
  from: string;
  houses: string;
  /** " this round" on a card that does not say so otherwise. */
  now: string;
  isLasting: boolean;
}

type Clauses = Record<EffectType, (clause: Clause) => string>;

const words = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');
const moreEn = (count: number, isUp: boolean, noun: string): string =>
  `${count} ${isUp ? 'more' : 'fewer'} ${noun}${count === 1 ? '' : 's'}`;
const byCs = (amount: string, isUp: boolean): string => `o ${amount} ${isUp ? 'více' : 'méně'}`;

const english: Clauses = {
  gold: ({ size, isUp }) => `${isUp ? 'gain' : 'pay'} ${size} gold`,
  tokens: ({ size, isUp }) =>
    `${isUp ? 'take' : 'return'} ${countEn(size, 'black token', 'black tokens')}`,
  points: ({ size, isUp }) =>
    `${isUp ? 'gain' : 'lose'} ${countEn(size, 'victory point', 'victory points')}`,
  income: ({ size, isUp }) => `every round, ${isUp ? 'gain' : 'pay'} ${size} gold`,
  upkeep: ({ size, isUp, kind }) =>
    words('upkeep of each', kind, `measure costs ${size} gold`, isUp ? 'more' : 'less'),
  price: ({ size, isUp, kind, now }) =>
    words(kind, `measures cost ${size} gold`, isUp ? 'more' : 'less', now),
  capacity: ({ size, isUp, kind, from, now }) =>
    words(
      'each',
      kind,
      'measure',
      from && `against water ${from}`,
      `protects ${moreEn(size, isUp, 'house')}`,
      now,
    ),
  effectiveness: ({ size, kind, from, now }) =>
    words(
      kind,
      'measures',
      from && `against water ${from}`,
      'protect',
      size === 0 ? 'nothing' : `only ${size}% of their houses`,
      now,
    ),
  protect: ({ size, from, houses, now }) =>
    words(
      'protect',
      countEn(size, 'extra house', 'extra houses'),
      from && `within reach of water ${from}`,
      from && houses && 'or',
      houses && `among ${houses}`,
      now,
    ),
  relief: ({ size, isLasting }) =>
    `${isLasting ? 'every flood’s' : 'this round’s'} damage falls by ${housesEn(size)}`,
  exposure: ({ size, from, isLasting }) =>
    words(isLasting ? 'every' : 'a', 'flood', from, `adds ${housesEn(size)} to the damage`),
  overflow: ({ from, houses, now }) => words('a flood', from, `also reaches ${houses}`, now),
  insurance: ({ size, isLasting }) =>
    `after ${isLasting ? 'every' : 'this round’s'} flood, gain 1 gold for every ${size === 1 ? 'house' : housesEn(size)} of damage`,
  builds: ({ size, isUp, now, isLasting }) =>
    words('you may build', moreEn(size, isUp, 'measure'), isLasting ? 'each round' : now),
  swap: () => 'villages may swap measures from their hands',
  advantages: ({ size }) => `draw ${size === 1 ? 'an advantage' : `${size} advantages`}`,
  hardTimes: () => 'hard times are coming',
};

const czech: Clauses = {
  gold: ({ size, isUp }) => `${isUp ? 'získáte' : 'zaplatíte'} ${goldCs(size)}`,
  tokens: ({ size, isUp }) =>
    `${isUp ? 'dostanete' : 'vrátíte'} ${countCs(size, 'černý žeton', 'černé žetony', 'černých žetonů')}`,
  points: ({ size, isUp }) =>
    `${isUp ? 'získáte' : 'ztratíte'} ${countCs(size, 'vítězný bod', 'vítězné body', 'vítězných bodů')}`,
  income: ({ size, isUp }) => `každé kolo ${isUp ? 'získáte' : 'zaplatíte'} ${goldCs(size)}`,
  upkeep: ({ size, isUp, kind }) =>
    words('každé', kind, 'opatření stojí na údržbě', byCs(goldCs(size), isUp)),
  price: ({ size, isUp, kind, now }) =>
    words('každé', kind, 'opatření stojí', now, byCs(goldCs(size), isUp)),
  capacity: ({ size, isUp, kind, from, now }) =>
    words(
      'každé',
      kind,
      'opatření',
      from && `proti vodě ${from}`,
      'ochrání',
      now,
      byCs(housesCs(size), isUp),
    ),
  effectiveness: ({ size, kind, from, now }) =>
    words(
      size === 0 ? 'žádné' : 'každé',
      kind,
      'opatření',
      from && `proti vodě ${from}`,
      now,
      size === 0 ? 'nechrání' : `ochrání jen ${size}\u00a0% svých domů`,
    ),
  protect: ({ size, from, houses, now }) =>
    words(
      'ochráníte',
      now,
      `${housesCs(size)} navíc`,
      from && `v dosahu vody ${from}`,
      from && houses && 'nebo',
      houses && `mezi domy ${houses}`,
    ),
  relief: ({ size, isLasting }) =>
    `škoda ${isLasting ? 'z každé povodně' : 'v tomto kole'} klesne o ${housesCs(size)}`,
  exposure: ({ size, from, isLasting }) =>
    words('škoda z', isLasting && 'každé', 'povodně', from, `vzroste o ${housesCs(size)}`),
  overflow: ({ from, houses, now }) => words('povodeň', from, 'zasáhne', now, `také ${houses}`),
  insurance: ({ size, isLasting }) =>
    `po ${isLasting ? 'každé povodni' : 'povodni v tomto kole'} získáte 1 zlaťák za ${size === 1 ? 'každý zaplavený dům' : `${size < 5 ? 'každé' : 'každých'} ${countCs(size, '', 'zaplavené domy', 'zaplavených domů')}`}`,
  builds: ({ size, isUp, now, isLasting }) =>
    words(isLasting ? 'každé kolo' : now, 'smíte postavit', byCs(`${size} opatření`, isUp)),
  swap: () => 'obce si smějí vyměnit opatření z ruky',
  advantages: ({ size }) => `dostáváte ${size === 1 ? 'výhodu' : `${size} výhody`}`,
  hardTimes: () => 'přicházejí zlé časy',
};

export const effectMessages = defineMessages('inundo.effect', {
  en: {
    clauses: english,
    now: 'this round',
    from: {
      river: 'from the river',
      stream: 'from the stream',
      westField: 'from the west field',
      eastField: 'from the east field',
      forest: 'from the forest',
    },
    per: (clause: string, kind: string) => `${clause} for each ${kind} measure you have`,
    without: (clause: string, kind: string) => `if you have no ${kind} measure, ${clause}`,
    worstHit: (clause: string) => `if your village is the worst hit so far, ${clause}`,
    anywhere: 'Protects any houses.',
    reach: (from: string, houses: string) =>
      `${words('Protects only', from && `houses within reach of water ${from}`, from && houses && 'and', houses)}.`,
    or: ' or ',
    upkeep: (gold: number) => `Upkeep ${gold} gold a round;`,
    neglect: {
      idle: 'unpaid, it does nothing that round.',
      half: 'unpaid, it protects half as many.',
      ends: 'unpaid, it is gone for good.',
    },
    lifetime: (rounds: number) => `Lasts ${countEn(rounds, 'round', 'rounds')}.`,
  },
  cs: {
    clauses: czech,
    now: 'v tomto kole',
    from: {
      river: 'z řeky',
      stream: 'z potoka',
      westField: 'ze západního pole',
      eastField: 'z východního pole',
      forest: 'z lesa',
    },
    per: (clause, kind) => `${clause} za každé vaše ${kind} opatření`,
    without: (clause, kind) => `nemáte-li žádné ${kind} opatření, ${clause}`,
    worstHit: (clause) => `je-li vaše obec dosud nejvíc zaplavená, ${clause}`,
    anywhere: 'Chrání kterékoli domy.',
    reach: (from, houses) =>
      `${words('Chrání jen domy', from && `v dosahu vody ${from}`, from && houses && 'a domy', houses)}.`,
    or: ' nebo ',
    upkeep: (gold) => `Údržba ${goldCs(gold)} za kolo;`,
    neglect: {
      idle: 'bez ní v tom kole nefunguje.',
      half: 'bez ní chrání jen polovinu.',
      ends: 'bez ní zanikne.',
    },
    lifetime: (rounds) => `Vydrží ${roundsCs(rounds)}.`,
  },
});
