import { countCs, countEn, defineMessages, formatNumber } from '../../../../common/language.ts';
import { formatPercent, goldCs, housesCs, housesEn, roundsCs } from '../../pack/amounts.ts';

export const villageMessages = defineMessages('inundo.village', {
  en: {
    parts: {
      unprotected: 'To expect with no protection',
      measures: 'Measures and advantages, best placed',
      placement: 'Lost by how the marks were placed',
      luck: 'The dice',
    },
    total: 'Flooded houses',
    odds: {
      title: (village: string) => `${village}: how else could the dice have fallen?`,
      axis: 'Flooded houses in all',
      chance: 'Chance (%)',
      actual: (flooded: number) => `Really: ${flooded}`,
      note: (sequences: number, less: number, more: number) =>
        `Of all ${formatNumber('en', sequences)} sequences of dice, ${formatPercent('en', less)} do less damage and ${formatPercent('en', more)} do more.`,
      limit: (limit: number, percent: number) =>
        `The chance of reaching ${limit} was ${formatPercent('en', percent)}.`,
    },
    worth: {
      title: 'What was each measure worth?',
      note: (later: number) =>
        `The damage that a measure can be expected to save for its price and upkeep, in the game and ${later} rounds more. Measures overlap, so the figures do not add up. They are the game’s numbers, not real ones.`,
      chartNote: (later: number) =>
        `In the game and ${later} rounds more. Nature and the villages downstream are not in these figures.`,
      chart: 'Which measures saved most for their gold?',
      measure: 'Measure',
      axis: 'Houses saved per gold',
      perGold: (houses: number) => `${housesEn(houses)} per gold`,
      free: (saved: number) => `${housesEn(saved)} for free`,
      harms: (houses: number) => `Adds ${housesEn(houses)} to the damage`,
      pays: 'Pays money, keeps no house dry',
      savesNothing: 'Saves no houses',
      played: 'In the game',
      later: (rounds: number) => `${rounds} more rounds`,
      points: 'Landscape points',
      payout: 'Insurance paid',
      income: 'Earned',
      gold: (gold: number) => `${gold} gold`,
      leftOut: 'The game leaves out',
      yield: (saved: number, gold: number) =>
        gold > 0 ? `${housesEn(saved)} for ${gold} gold` : housesEn(saved),
      builtBy: (village: string, round: number) => `${village}, round ${round}`,
      round: (round: number) => `Built in round ${round}`,
      builders: (count: number) => countEn(count, 'village', 'villages together'),
      none: 'No measure has met a flood.',
    },
    forecasts: {
      title: 'Predictions, and what happened',
      year: (year: number) => `Year ${year}`,
      predicted: (houses: number) => `predicted ${houses}`,
      flooded: (houses: number) => `flooded ${houses}`,
      floodedSoFar: (houses: number) => `flooded ${houses} in part of the year`,
      noFlood: 'no flood in that year',
    },
    log: {
      title: 'Notes and corrections',
      none: 'Nobody noted, corrected or took back anything.',
      round: (round: number) => `Round ${round}`,
      note: (text: string) => `Teacher’s note: ${text}`,
      adjust: (village: string, changes: string) =>
        `Teacher’s correction for ${village}: ${changes}`,
      gold: (change: string) => `gold ${change}`,
      tokens: (change: string) => `black tokens ${change}`,
      toComputer: (village: string, mayor: string) => `${village} went to the computer (${mayor}).`,
      toGroup: (village: string) => `${village} went to a group.`,
      electionCalled: 'The teacher made this round the last.',
      electionPutOff: 'The early end was called off.',
      takebacks: {
        card: 'A move was undone after a card had been seen.',
        flood: 'A move was undone after the flood had been seen.',
        election: 'A move was undone after the election had been counted.',
      },
    },
  },
  cs: {
    parts: {
      unprotected: 'Dalo se čekat bez ochrany',
      measures: 'Opatření a výhody při nejlepším rozmístění',
      placement: 'Ztráta horším rozmístěním',
      luck: 'Kostka',
    },
    total: 'Zaplavené domy',
    odds: {
      title: (village) => `${village}: jak jinak mohla kostka padat?`,
      axis: 'Zaplavené domy celkem',
      chance: 'Pravděpodobnost (%)',
      actual: (flooded) => `Skutečnost: ${flooded}`,
      note: (sequences, less, more) =>
        `Ze všech ${formatNumber('cs', sequences)} možných řad hodů by ${formatPercent('cs', less)} škodilo méně a ${formatPercent('cs', more)} více.`,
      limit: (limit, percent) =>
        `Pravděpodobnost, že škody dosáhnou hranice ${limit}, byla ${formatPercent('cs', percent)}.`,
    },
    worth: {
      title: 'Co které opatření přineslo?',
      note: (later) =>
        `Kolik škod opatření v průměru ušetří za svou cenu a údržbu, ve hře a ještě ${roundsCs(later)} po ní. Opatření se překrývají, proto čísla nelze sčítat. Jsou to čísla ze hry, ne ze skutečnosti.`,
      chartNote: (later) =>
        `Ve hře a ještě ${roundsCs(later)} po ní. Příroda ani obce po proudu v těchto číslech nejsou.`,
      chart: 'Která opatření zachránila za své peníze nejvíc?',
      measure: 'Opatření',
      axis: 'Zachráněné domy na zlaťák',
      perGold: (houses) => `${housesCs(houses)} na zlaťák`,
      free: (saved) => `${housesCs(saved)} zdarma`,
      harms: (houses) => `Zvyšuje škody o ${housesCs(houses)}`,
      pays: 'Vyplácí peníze, domy nechrání',
      savesNothing: 'Žádný dům nezachrání',
      played: 'Ve hře',
      later: (rounds) => `Ještě ${roundsCs(rounds)}`,
      points: 'Body za krajinu',
      payout: 'Pojistné plnění',
      income: 'Výnos',
      gold: goldCs,
      leftOut: 'Hra nepočítá',
      yield: (saved, gold) =>
        gold > 0 ? `${housesCs(saved)} za ${goldCs(gold)}` : housesCs(saved),
      builtBy: (village, round) => `${village}, ${round}. kolo`,
      round: (round) => `Postaveno v kole ${round}`,
      builders: (count) => countCs(count, 'obec', 'obce dohromady', 'obcí dohromady'),
      none: 'Žádné opatření zatím povodeň nezažilo.',
    },
    forecasts: {
      title: 'Odhady a skutečnost',
      year: (year) => `${year}. rok`,
      predicted: (houses) => `odhad ${houses}`,
      flooded: (houses) => `zaplaveno ${houses}`,
      floodedSoFar: (houses) => `za část roku zaplaveno ${houses}`,
      noFlood: 'v tom roce bez povodně',
    },
    log: {
      title: 'Poznámky a opravy',
      none: 'Nikdo nic nepoznamenal, neopravil ani nevrátil.',
      round: (round) => `${round}. kolo`,
      note: (text) => `Poznámka učitele: ${text}`,
      adjust: (village, changes) => `Oprava učitele, obec ${village}: ${changes}`,
      gold: (change) => `zlaťáky ${change}`,
      tokens: (change) => `černé žetony ${change}`,
      toComputer: (village, mayor) => `Obec ${village} převzal počítač (${mayor}).`,
      toGroup: (village) => `Obec ${village} převzala skupina.`,
      electionCalled: 'Toto kolo bylo vyhlášeno za poslední.',
      electionPutOff: 'Předčasný konec byl odvolán.',
      takebacks: {
        card: 'Tah byl vrácen až po odkrytí karty.',
        flood: 'Tah byl vrácen až po povodni.',
        election: 'Tah byl vrácen až po sečtení hlasů.',
      },
    },
  },
});
