import { countCs, countEn, defineMessages } from '../../common/language.ts';
import type { RuleNumbers } from '../../inundo/pack/pack.ts';

export const introMessages = defineMessages({
  en: {
    previous: 'Back',
    next: 'Next',
    done: 'To the game',
    position: (slide: number, count: number) => `${slide} of ${count}`,
    slides: ({ picks, builds, limit }: RuleNumbers) => ({
      village: {
        title: 'You are the mayor',
        text: 'Your group runs this village. Every group has the same 80 houses, and meets the same floods.',
      },
      flood: {
        title: 'A flood comes every round',
        text: 'From the river, the stream, the fields or the forest. You know the six that may come; a die picks one.',
      },
      measures: {
        title: 'Gold is short, so choose',
        text: `Each round, take ${countEn(picks, 'card', 'cards')} and build up to ${builds}. Concrete protects at once. Nature takes time, but earns points.`,
      },
      marks: {
        title: 'You cannot save everyone',
        text: `Mark the houses that your measures protect. The others may flood. At ${limit} flooded houses, the villagers throw you out of the window.`,
      },
      rankings: {
        title: 'Three things decide',
        text: 'The fewest flooded houses, the most victory points, and the election, where you must defend what you did.',
      },
    }),
  },
  cs: {
    previous: 'Zpět',
    next: 'Dál',
    done: 'Jdeme hrát',
    position: (slide, count) => `${slide}/${count}`,
    slides: ({ picks, builds, limit }) => ({
      village: {
        title: 'Starostou jste vy',
        text: 'Vaše skupina vede tuto obec. Každá skupina má stejných 80 domů a čekají ji stejné povodně.',
      },
      flood: {
        title: 'V každém kole přijde povodeň',
        text: 'Z řeky, z potoka, z polí nebo z lesa. Znáte šest možných povodní a kostka vybere jednu.',
      },
      measures: {
        title: 'Zlaťáků je málo, vybírejte',
        text: `V každém kole si vezmete ${countCs(picks, 'kartu', 'karty', 'karet')} a postavíte nejvýše ${builds}. Beton chrání hned. Příroda až časem, ale přináší body.`,
      },
      marks: {
        title: 'Všechny nezachráníte',
        text: `Označte domy, které vaše opatření ochrání. Ostatní může voda zaplavit. Jakmile jich zaplaví ${limit}, občané vás vyhodí z okna.`,
      },
      rankings: {
        title: 'Rozhodují tři věci',
        text: 'Nejméně zaplavených domů, nejvíc vítězných bodů a volby, ve kterých své kroky obhájíte.',
      },
    }),
  },
});
