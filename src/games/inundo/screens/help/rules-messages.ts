import { countCs, countEn, defineMessages } from '../../../../common/language.ts';
import { atLeastVillagesCs, goldCs, roundsCs, yearsCs } from '../../pack/amounts.ts';
import type { RuleNumbers } from '../../pack/pack.ts';

/** A heading, and what stands under it. */
export type Item = readonly [heading: string, text: string];

const pointsCs = (count: number): string => countCs(count, 'bod', 'body', 'bodů');

export const rulesMessages = defineMessages('inundo.rules', {
  en: {
    title: 'Rules',
    parts: {
      play: 'How to play',
      rulings: 'Fine points',
      simplified: 'Game and reality',
      glossary: 'Glossary',
    },
    aim: 'You run a village of 80 houses, and every round a flood comes. Spend your gold on measures that keep the houses dry, make the village a good place to live, and win the election.',
    length: ({ years, shortYears, roundsPerYear }: RuleNumbers) =>
      `A game lasts ${countEn(years, 'year', 'years')} (${countEn(years * roundsPerYear, 'round', 'rounds')}). The short game, best for a first play, lasts ${countEn(shortYears, 'year', 'years')} (${countEn(shortYears * roundsPerYear, 'round', 'rounds')}).`,
    villages: 'The villages',
    sameMap: 'The map and the floods are alike for all, but each protects its own houses.',
    round: 'A round',
    leader: 'Whichever village has had most houses flooded leads the round and picks first.',
    steps: (rules: RuleNumbers): Item[] => [
      [
        'Subsidy, yields and upkeep',
        `You get ${rules.firstSubsidy} gold in round 1 and ${rules.subsidy} in each later one, plus what your cards yield. Then choose whose upkeep to pay. A card says what happens if you do not.`,
      ],
      ['Event', 'One card sets this round’s conditions for everyone.'],
      [
        'Advantages and hard times',
        'Only when the event calls for them. An advantage is yours to play or keep. Hard times hit everyone, for one round.',
      ],
      [
        'Draft',
        `The round’s measures lie face up. Take turns to pick one, free of charge, until each village has taken ${rules.picks}.`,
      ],
      [
        'Build',
        `Pay for up to ${rules.builds} of the measures in your hand. They work at once, and the rest can wait. You cannot have the same measure in play twice.`,
      ],
      [
        'Protect',
        'Mark the houses to keep dry. Each measure’s card shows how many it protects at its age, and where.',
      ],
      ['Flood', 'Each year has six possible floods, and a die decides which comes.'],
      [
        'Damage',
        `Every unmarked house that the water reaches adds 1 to your damage, in every flood anew. At ${rules.limit}${rules.shortLimit === rules.limit ? '' : ` (${rules.shortLimit} in the short game)`}, the villagers throw their mayor out of the window.`,
      ],
    ],
    cards: 'Reading a measure',
    cardParts:
      'A card shows its kind, its price, and a bar for the houses that it protects at each age; age 1 is the round in which you build it. The small map shows where it reaches. A leaf is a green point and adds to your victory points; a black dot takes one away. A flower marks a beautiful measure. Where a card and the rules differ, the card wins.',
    zones: 'Where the water goes',
    zonesHint: 'Nothing about the floods is secret but the die. Look before you build.',
    end: 'Who wins',
    rankings: (rules: RuleNumbers): Item[] => [
      ['Flooded houses', 'The fewer the better.'],
      [
        'Victory points',
        `Add the green points on what you built, the points from other cards, ${rules.beautyPoints} for each beautiful measure, and ${rules.allKindsBonus} for building all four kinds. Take away black points and black tokens.`,
      ],
      [
        'Election',
        `With ${rules.electionVillages} or more villages, each mayor makes a speech and secretly ranks the others, or an audience ranks them all. Add up the places that you got and take away a die roll. The lowest result is best.`,
      ],
    ],
    winner: 'Add up your places in these rankings. The lowest sum wins.',
  },
  cs: {
    title: 'Pravidla',
    parts: {
      play: 'Jak se hraje',
      rulings: 'Upřesnění',
      simplified: 'Hra a skutečnost',
      glossary: 'Slovníček',
    },
    aim: 'Vedete obec o 80 domech a v každém kole přijde povodeň. Utrácejte zlaťáky za opatření, která udrží domy v suchu, starejte se, aby se v obci dobře žilo, a vyhrajte volby.',
    length: ({ years, shortYears, roundsPerYear }) =>
      `Hra trvá ${yearsCs(years)} (${roundsCs(years * roundsPerYear)}). Krátká hra, vhodná napoprvé, trvá ${yearsCs(shortYears)} (${roundsCs(shortYears * roundsPerYear)}).`,
    villages: 'Obce',
    sameMap: 'Všechny mají stejnou mapu a stejné povodně, ale každá chrání své vlastní domy.',
    round: 'Průběh kola',
    leader: 'Kolo začíná obec, která má zatím nejvíc zaplavených domů. Vybírá jako první.',
    steps: (rules) => [
      [
        'Dotace, výnosy a údržba',
        `V prvním kole dostanete ${goldCs(rules.firstSubsidy)}, v každém dalším ${rules.subsidy} a k tomu výnosy z karet. Pak zvolíte, kterým opatřením zaplatíte údržbu. Co se stane bez ní, říká karta.`,
      ],
      ['Událost', 'Jedna karta určí všem podmínky tohoto kola.'],
      [
        'Výhody a zlé časy',
        'Jen když to událost nařídí. Výhodu můžete zahrát, nebo si ji schovat. Zlé časy dolehnou na jedno kolo na všechny.',
      ],
      [
        'Výběr opatření',
        `Opatření pro toto kolo leží lícem nahoru. Berete si je zdarma a střídavě po jednom, dokud si každá obec nevezme ${rules.picks}.`,
      ],
      [
        'Stavba',
        `Zaplaťte nejvýše ${rules.builds} opatření z ruky. Působí ihned, ostatní mohou počkat. Stejné opatření nesmíte mít ve hře dvakrát.`,
      ],
      [
        'Ochrana domů',
        'Označte domy, které mají zůstat v suchu. Každé opatření má na kartě, kolik jich při svém stáří ochrání a kde.',
      ],
      ['Povodeň', 'Kostka vybere jednu ze šesti povodní daného roku.'],
      [
        'Škody',
        `Za každý neoznačený dům, kam voda dojde, vám ke škodám přibude 1, při každé povodni znovu. Jakmile dosáhnou ${rules.limit}${rules.shortLimit === rules.limit ? '' : ` (v krátké hře ${rules.shortLimit})`}, občané vyhodí starostu z okna.`,
      ],
    ],
    cards: 'Jak číst kartu opatření',
    cardParts:
      'Karta ukazuje druh, cenu a sloupečky s počtem chráněných domů podle stáří; stáří 1 má opatření v kole, kdy ho postavíte. Mapka ukazuje, kam dosáhne. Lístek je zelený bod a přičítá se k vítězným, černé kolečko se od nich odečítá. Květ značí opatření, které obec zkrášluje. Říká-li karta něco jiného než pravidla, platí karta.',
    zones: 'Kudy jde voda',
    zonesHint: 'Na povodních je tajný jen hod kostkou. Než začnete stavět, podívejte se.',
    end: 'Kdo vyhraje',
    rankings: (rules) => [
      ['Zaplavené domy', 'Čím méně, tím lépe.'],
      [
        'Vítězné body',
        `Sečtěte zelené body postavených opatření, body z ostatních karet, ${pointsCs(rules.beautyPoints)} za každé opatření, které obec zkrášluje, a ${pointsCs(rules.allKindsBonus)} za všechny čtyři druhy opatření. Odečtěte černé body a černé žetony.`,
      ],
      [
        'Volby',
        `Když hrají ${atLeastVillagesCs(rules.electionVillages)}, každý starosta pronese řeč a tajně seřadí ostatní, nebo všechny seřadí publikum. Od součtu získaných umístění se odečte hod kostkou. Nejnižší výsledek je nejlepší.`,
      ],
    ],
    winner: 'Sečtěte svá umístění v těchto žebříčcích. Vyhrává nejnižší součet.',
  },
});
