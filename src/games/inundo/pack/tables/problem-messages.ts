import { countCs, countEn, defineMessages } from '../../../../common/language.ts';
import { clip, cs, en } from '../../../../sheets/tables/messages.ts';
import { goldCs, housesCs, housesEn } from '../amounts.ts';

export const problemMessages = defineMessages('inundo.problem', {
  en: {
    unknownRow: (letter: string) => `There is no row ${letter}; rows are A–P.`,
    unknownHouse: (name: string) => `There is no house ${clip(name)}; each row has houses 1–5.`,
    housesDate: (text: string) =>
      `${en(text)} looks like a range that the spreadsheet turned into a date; write the row letter too, as in A 1-5.`,
    noRowLetter: (text: string) =>
      `${en(text)} names no row; write the row letter first, as in A 1-3.`,
    backwards: (text: string) => `The range ${en(text)} runs backwards.`,
    acrossRows: (text: string) => `The range ${en(text)} crosses rows; list each row on its own.`,
    andOrRow: (word: string) =>
      `${en(word)} could be a row or the Czech for “and”; separate the houses with commas.`,
    notHouses: (text: string) => `${en(text)} is not a list of houses. Write it like A 1-3, B 5.`,
    notRowLetters: (text: string) =>
      `${en(text)} is not a list of rows. Write letters from A to P.`,
    unknownEffect: (text: string) => `${en(text)} is not an effect.`,
    inEffect: (effect: string, cause: string) => `Effect ${en(effect)}: ${cause}`,
    effectAmount: (min: number, max: number) => `It needs a whole number from ${min} to ${max}.`,
    effectSpare: (text: string) => `It does not take ${en(text)}.`,
    effectOverflow: 'It needs a source and houses.',
    effectCondition: 'It cannot have this condition.',
    effectHolder: 'It cannot be on this kind of card.',
    tooManyEffects: (max: number) => `A card has at most ${max} effects.`,
    missingFlood: (year: number, die: number) => `Year ${year} has no flood for die ${die}.`,
    missingYear: (year: number, years: number) =>
      `Year ${year} has no floods, but the rules say that a game has ${years} years.`,
    spareYear: (year: number) => `The game ends before year ${year}, so its floods never come.`,
    dryFlood: 'This flood reaches no house.',
    shortTooLong: 'The short game cannot be longer than the full one.',
    villageKinds: 'There must be four villages, one of each kind.',
    villageNameTaken: (name: string) => `Another village is already called ${en(name)}.`,
    noEvents: 'There must be at least one event.',
    noMeasures: 'No measure is dealt in any round.',
    setTooLarge: (round: number, count: number, max: number) =>
      `Round ${round} deals ${count} measures; the most is ${max}.`,
    setShort: (round: number, count: number, needed: number) =>
      `Round ${round} deals ${countEn(count, 'measure', 'measures')}, but four villages take ${needed}.`,
    neverDealt: 'This measure is dealt in no round.',
    unaffordable: (gold: number) =>
      `Nobody may be able to afford this: a whole game’s subsidies come to ${gold} gold.`,
    useless: 'This measure protects nothing, and has no effect or points.',
    outlived: 'The measure ends before it reaches its last number of houses.',
    narrowReach: (count: number) =>
      `It reaches only ${housesEn(count)}, fewer than it can protect.`,
    emptyDeck: 'An event draws from this deck, but it is empty.',
    keptColumn: 'The file has no such column, so these houses stay as they were.',
  },
  cs: {
    unknownRow: (letter) => `Řada ${letter} neexistuje; řady jsou A–P.`,
    unknownHouse: (name) => `Dům ${clip(name)} neexistuje; každá řada má domy 1–5.`,
    housesDate: (text) =>
      `${cs(text)} vypadá jako rozsah, ze kterého tabulkový program udělal datum; napište i písmeno řady, třeba A 1-5.`,
    noRowLetter: (text) => `U ${cs(text)} chybí řada; napište nejdřív její písmeno, třeba A 1-3.`,
    backwards: (text) => `Rozsah ${cs(text)} je pozpátku.`,
    acrossRows: (text) => `Rozsah ${cs(text)} vede přes více řad; vypište každou řadu zvlášť.`,
    andOrRow: (word) => `${cs(word)} může být řada i spojka; oddělte domy čárkami.`,
    notHouses: (text) => `${cs(text)} není seznam domů. Pište třeba A 1-3, B 5.`,
    notRowLetters: (text) => `${cs(text)} není seznam řad. Pište písmena od A do P.`,
    unknownEffect: (text) => `Účinek ${cs(text)} neexistuje.`,
    inEffect: (effect, cause) => `Účinek ${cs(effect)}: ${cause}`,
    effectAmount: (min, max) => `Potřebuje celé číslo od ${min} do ${max}.`,
    effectSpare: (text) => `Nepatří k němu ${cs(text)}.`,
    effectOverflow: 'Potřebuje zdroj vody i domy.',
    effectCondition: 'Tuto podmínku mít nemůže.',
    effectHolder: 'Na tomto druhu karty být nemůže.',
    tooManyEffects: (max) => `Karta může mít nejvýše ${max} účinků.`,
    missingFlood: (year, die) => `V roce ${year} chybí povodeň pro hod ${die}.`,
    missingYear: (year, years) =>
      `Rok ${year} nemá žádné povodně, ale podle pravidel má hra ${countCs(years, 'rok', 'roky', 'let')}.`,
    spareYear: (year) => `Hra skončí před rokem ${year}, takže jeho povodně nikdy nepřijdou.`,
    dryFlood: 'Tato povodeň nezasáhne žádný dům.',
    shortTooLong: 'Krátká hra nemůže být delší než celá.',
    villageKinds: 'Obce musí být čtyři, od každého druhu jedna.',
    villageNameTaken: (name) => `Název ${cs(name)} už má jiná obec.`,
    noEvents: 'Ve scénáři musí být aspoň jedna událost.',
    noMeasures: 'V žádném kole se nenabízí žádné opatření.',
    setTooLarge: (round, count, max) =>
      `${round}. kolo nabízí ${count} opatření; nejvýše jich může být ${max}.`,
    setShort: (round, count, needed) =>
      `${round}. kolo nabízí ${count} opatření, ale čtyři obce si jich berou ${needed}.`,
    neverDealt: 'Toto opatření se nenabízí v žádném kole.',
    unaffordable: (gold) =>
      `Na tohle možná nikdo nenašetří: dotace za celou hru dají dohromady ${goldCs(gold)}.`,
    useless: 'Toto opatření nic nechrání a nemá žádný účinek ani body.',
    outlived: 'Opatření doslouží dřív, než dosáhne posledního počtu domů.',
    narrowReach: (count) =>
      `Dosáhne jen na ${housesCs(count)}, tedy na méně, než kolik může chránit.`,
    emptyDeck: 'Balíček je prázdný, ale některá událost z něj bere karty.',
    keptColumn: 'Tento sloupec v souboru není, a tak jeho domy zůstávají beze změny.',
  },
});
