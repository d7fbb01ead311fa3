import { countCs, countEn, defineMessages } from '../../../../common/language.ts';
import type { RuleNumbers } from '../../pack/pack.ts';

/** Which tables have enough villages for an election. */
export type Voting = 'all' | 'some' | 'none';

export const introMessages = defineMessages('inundo.intro', {
  en: {
    previous: 'Back',
    next: 'Next',
    done: 'To the game',
    toLesson: 'To the lesson',
    rankings: { houses: 'Houses', points: 'Points', election: 'Election' },
    position: (slide: number, count: number) => `${slide} of ${count}`,
    slides: (
      { picks, builds, limit, allKindsBonus, electionVillages }: RuleNumbers,
      voting: Voting,
    ) => ({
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
        text: `Mark the houses that your measures protect. The others may flood. Damage adds up, and a house counts again in every flood. At ${limit}, the villagers throw you out.`,
      },
      rankings: {
        title: voting === 'none' ? 'Two things decide' : 'Three things decide',
        text:
          (voting === 'none'
            ? 'The fewest flooded houses, and the most victory points.'
            : 'The fewest flooded houses, the most victory points, and the election, where you must defend what you did.') +
          (voting === 'some'
            ? ` An election needs at least ${countEn(electionVillages, 'village', 'villages')} at the table.`
            : '') +
          (allKindsBonus > 0
            ? ` Measures of all four kinds earn a bonus of ${countEn(allKindsBonus, 'point', 'points')}.`
            : ''),
      },
    }),
  },
  cs: {
    previous: 'Zpět',
    next: 'Dál',
    done: 'Jdeme hrát',
    toLesson: 'Na stránku hodiny',
    rankings: { houses: 'Domy', points: 'Body', election: 'Volby' },
    position: (slide, count) => `${slide}/${count}`,
    slides: ({ picks, builds, limit, allKindsBonus, electionVillages }, voting) => ({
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
        text: `Označte domy, které vaše opatření ochrání. Ostatní může voda zaplavit. Škody se sčítají a dům se při každé povodni počítá znovu. Jakmile dosáhnou ${limit}, občané vás odvolají.`,
      },
      rankings: {
        title: voting === 'none' ? 'Rozhodují dvě věci' : 'Rozhodují tři věci',
        text:
          (voting === 'none'
            ? 'Nejméně zaplavených domů a nejvíc vítězných bodů.'
            : 'Nejméně zaplavených domů, nejvíc vítězných bodů a volby, ve kterých své kroky obhájíte.') +
          (voting === 'some'
            ? ` Volí se jen u stolu, který má aspoň ${countCs(electionVillages, 'obec', 'obce', 'obcí')}.`
            : '') +
          (allKindsBonus > 0
            ? ` Za opatření všech čtyř druhů dostanete ${countCs(allKindsBonus, 'bod', 'body', 'bodů')} navíc.`
            : ''),
      },
    }),
  },
});
