import type { Text } from './language.ts';

/** What pupils are to learn. Investigations and questions each name the one that they serve. */
export const IDEA_IDS = [
  'sources',
  'levee',
  'neighbours',
  'landscape',
  'dam',
  'chance',
  'exposure',
  'luck',
  'warning',
] as const;
export type IdeaId = (typeof IDEA_IDS)[number];

export interface Idea {
  /** What pupils often think at first. */
  belief: Text;
  truth: Text;
}

export const IDEAS: Readonly<Record<IdeaId, Idea>> = {
  sources: {
    belief: { cs: 'Povodeň přichází od řeky.', en: 'Floods come from the river.' },
    truth: {
      cs: 'Voda přiteče i z polí a z potoků, a to třeba do hodiny.',
      en: 'Water also runs off fields and out of streams, at times within an hour.',
    },
  },
  levee: {
    belief: { cs: 'Za hrází jsme v bezpečí.', en: 'A levee makes us safe.' },
    truth: {
      cs: 'Hráz chrání jen před řekou a jen do povodně, na kterou je postavená.',
      en: 'A levee keeps out only the river, and only floods that it was built for.',
    },
  },
  neighbours: {
    belief: { cs: 'Co si postavíme, je naše věc.', en: 'What we build concerns nobody else.' },
    truth: {
      cs: 'Hráze a prohrábky posílají vodu sousedům. Zadržená voda jim naopak uleví.',
      en: 'Levees and dredging send water to the neighbours. Holding it back relieves them.',
    },
  },
  landscape: {
    belief: {
      cs: 'Lesy a mokřady zastaví každou povodeň, anebo nezmůžou nic.',
      en: 'Forests and wetlands either stop every flood or are of no use.',
    },
    truth: {
      cs: 'Malou povodeň zmírní hodně, velkou méně.',
      en: 'They take much off a small flood, and less off a great one.',
    },
  },
  dam: {
    belief: { cs: 'S přehradou povodně skončí.', en: 'With a dam, there are no more floods.' },
    truth: {
      cs: 'Přehrada pomáhá, dokud se nenaplní, a někdo na ni doplatí.',
      en: 'A dam helps until it fills, and somebody bears its cost.',
    },
  },
  chance: {
    belief: {
      cs: 'Stoletá voda přijde jednou za sto let.',
      en: 'A hundred-year flood comes once in a hundred years.',
    },
    truth: {
      cs: 'Každý rok má pravděpodobnost 1 %. Za 30 let je to 26 %, za 100 let 63 %.',
      en: 'Its chance is 1% every year, which makes 26% in 30 years and 63% in 100.',
    },
  },
  exposure: {
    belief: { cs: 'Za škody může příroda.', en: 'Nature is to blame for the damage.' },
    truth: {
      cs: 'Škoda závisí na vodě, na tom, co jí stojí v cestě, a na naší připravenosti.',
      en: 'Damage depends on the water, on what stands in its way, and on how ready we are.',
    },
  },
  luck: {
    belief: {
      cs: 'Když to dobře dopadlo, rozhodli jsme se dobře.',
      en: 'If it turned out well, we decided well.',
    },
    truth: {
      cs: 'Dobrý plán a štěstí jsou dvě různé věci a dají se rozlišit.',
      en: 'A good plan and good luck are two things, and we can tell which is which.',
    },
  },
  warning: {
    belief: { cs: 'Stačí počkat, jak to dopadne.', en: 'There is time to wait and see.' },
    truth: {
      cs: 'Je třeba znát tři stupně povodňové aktivity a na výzvu odejít.',
      en: 'Learn the three alert stages, and go when you are told to.',
    },
  },
};
