import { defineMessages } from '../../../../../common/language.ts';
import { goldCs, housesCs, housesEn } from '../../../pack/amounts.ts';

export const floodMessages = defineMessages('inundo.flood', {
  en: {
    coming: 'The rain sets in',
    rolled: (die: number, flood: string) => `The die shows ${die}: ${flood}.`,
    gauge: {
      rises: 'The water passes all three flood stages and leaves its banks.',
      runOff:
        'The river stays in its banks. This water runs off the slopes, and no river gauge warns of it.',
      calm: 'This time the river stays in its banks.',
    },
    reached: 'Houses reached',
    held: 'Protected',
    exposure: 'On exposed ground',
    relief: 'Being prepared',
    damage: 'Damage',
    soFar: (count: number, limit: number) => `So far ${count} of ${limit}`,
    insurance: (gold: number) => `Insurance pays ${gold} gold`,
    savers: 'What saved houses',
    cards: 'Help from cards',
    others: 'Other measures',
    saved: (what: string, count: number) => `${what}: ${housesEn(count)} saved`,
    result: (village: string, flooded: number, damage: number) =>
      `${village}: ${housesEn(flooded)} flooded, damage ${damage}.`,
    countsAgain: 'A house counts towards the damage again in every flood.',
    aim: 'Keep your damage low.',
    marks: 'A shield is the game’s mark for one house. A real measure acts on a whole area.',
    closer: (village: string) => `A closer look: ${village}`,
    all: 'All villages',
    removed: (villages: string) =>
      `Too many houses have flooded. The mayor steps down in: ${villages}.`,
    thrownOut: (villages: string) =>
      `Defenestration! Out of the window goes the mayor of: ${villages}.`,
    nextRound: 'Next round',
    nextYear: 'Next year',
    nextYearGrows: 'Next year: floods grow',
    finish: 'End of the term',
  },
  cs: {
    coming: 'Dává se do deště',
    rolled: (die, flood) => `Na kostce je ${die}: ${flood}.`,
    gauge: {
      rises: 'Hladina překračuje všechny tři stupně povodňové aktivity a voda se vylévá z břehů.',
      runOff: 'Řeka zůstává v korytě. Tahle voda stéká ze svahů a vodočet před ní nevaruje.',
      calm: 'Řeka tentokrát zůstává v korytě.',
    },
    reached: 'Zasažené domy',
    held: 'Z toho chráněné',
    exposure: 'Ohrožené území',
    relief: 'Připravenost',
    damage: 'Škody',
    soFar: (count, limit) => `Celkem už ${count}, hranice ${limit}`,
    insurance: (gold) => `Z pojistky: ${goldCs(gold)}`,
    savers: 'Co domy uchránilo',
    cards: 'Pomoc z karet',
    others: 'Další opatření',
    saved: (what, count) => `${what}: ${housesCs(count)}`,
    result: (village, flooded, damage) =>
      `${village}: voda zaplavila ${housesCs(flooded)}, škody ${damage}.`,
    countsAgain: 'Dům se do škod počítá při každé povodni znovu.',
    aim: 'Čím menší škody, tím lépe.',
    marks: 'Štít je herní značka pro jeden dům. Skutečné opatření působí na celé území.',
    closer: (village) => `Zblízka: ${village}`,
    all: 'Všechny obce',
    removed: (villages) => `${villages}: zaplavených domů je příliš a starosta odstupuje.`,
    thrownOut: (villages) => `Defenestrace! ${villages}: starosta letí z okna.`,
    nextRound: 'Další kolo',
    nextYear: 'Další rok',
    nextYearGrows: 'Další rok: povodně sílí',
    finish: 'Konec volebního období',
  },
});
