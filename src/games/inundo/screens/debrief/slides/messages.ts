import { defineMessages } from '../../../../../common/language.ts';
import { formatPercent, goldCs, housesCs, housesEn } from '../../../pack/amounts.ts';

export const slideMessages = defineMessages('inundo.slides', {
  en: {
    prevented: {
      title: (percent: number) =>
        `Protection prevented ${formatPercent('en', percent)} of the damage`,
      none: 'Protection prevented no damage',
      poll: 'How much of the damage did your protection prevent?',
      choices: [
        'Under a quarter',
        'A quarter to a half',
        'A half to three quarters',
        'Three quarters or more',
      ],
      question: 'How did it feel when the water came?',
    },
    flooded: (houses: number) => `${housesEn(houses)} flooded`,
    unprotected: (houses: number) => `${houses} with no protection`,
    perVillage: 'Figures for the average village',
    years: {
      title: (year: number) => `Year ${year} flooded the most houses`,
      question: 'Which of your measures were ready in time, and which came too late?',
    },
    sources: {
      title: (place: string) => `The greatest source of damage: ${place}`,
      poll: 'Where did the water that did the most damage come from?',
      map: 'How many times each house flooded in the average village',
      question: 'Which water did you expect, and which took you by surprise?',
    },
    luck: {
      poll: 'What changed the number of flooded houses more?',
      choices: ['Our protection', 'The dice'],
      question: 'Does a good result prove a good decision?',
    },
    worth: {
      title: (measure: string) => `“${measure}” saved the most houses for its gold`,
      houses: (houses: number) => housesEn(houses),
      yield: (gold: number) => `for every ${gold} gold`,
      caveat: 'In this game’s rounds only. Nature, later years and neighbours are not counted.',
      question: 'Would you choose the same measures for a real village? Why?',
    },
    realWorld: {
      title: 'A real flood is harder than the game',
      question: 'What does a real mayor face that you did not?',
    },
  },
  cs: {
    prevented: {
      title: (percent) => `Ochrana odvrátila ${formatPercent('cs', percent)} škod`,
      none: 'Ochrana žádné škody neodvrátila',
      poll: 'Jakou část škod vaše ochrana odvrátila?',
      choices: [
        'Méně než čtvrtinu',
        'Čtvrtinu až polovinu',
        'Polovinu až tři čtvrtiny',
        'Tři čtvrtiny a víc',
      ],
      question: 'Jak vám bylo, když přišla voda?',
    },
    flooded: (houses) => `${housesCs(houses)} pod vodou`,
    unprotected: (houses) => `bez ochrany ${houses}`,
    perVillage: 'Čísla platí pro průměrnou obec',
    years: {
      title: (year) => `Nejvíc domů zaplavil ${year}. rok`,
      question: 'Která vaše opatření byla hotová včas a která přišla pozdě?',
    },
    sources: {
      title: (place) => `Největší zdroj škod: ${place}`,
      poll: 'Odkud přišla voda, která škodila nejvíc?',
      map: 'Kolikrát byl který dům zaplaven v průměrné obci',
      question: 'Kterou vodu jste čekali a která vás zaskočila?',
    },
    luck: {
      poll: 'Co změnilo počet zaplavených domů víc?',
      choices: ['Naše ochrana', 'Kostka'],
      question: 'Dokazuje dobrý výsledek, že bylo dobré i rozhodnutí?',
    },
    worth: {
      title: (measure) => `Za své peníze nejvíc zachránilo opatření „${measure}“`,
      houses: (houses) => housesCs(houses),
      yield: (gold) => `za ${goldCs(gold)}`,
      caveat: 'Jen za odehraná kola. Příroda, další roky ani sousedé se tu nepočítají.',
      question: 'Vybrali byste stejná opatření i pro skutečnou obec? Proč?',
    },
    realWorld: {
      title: 'Skutečná povodeň je těžší než hra',
      question: 'S čím se musí vypořádat skutečný starosta, a vy jste nemuseli?',
    },
  },
});
