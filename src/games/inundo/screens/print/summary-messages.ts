import { countEn, defineMessages } from '../../../../common/language.ts';
import { atLeastVillagesCs, goldCs, roundsCs, yearsCs } from '../../pack/amounts.ts';
import type { RuleNumbers } from '../../pack/pack.ts';

/** The rules as a table with no screen needs them. Every number comes from the pack. */
export const summaryMessages = defineMessages('inundo.summary', {
  en: {
    roundTitle: 'How to play',
    aim: ({ years, shortYears, roundsPerYear }: RuleNumbers) =>
      `You govern a village that floods. Keep its houses dry, look after its landscape, and get re-elected. The game lasts ${countEn(years, 'year', 'years')} (a short game ${shortYears}) of ${countEn(roundsPerYear, 'round', 'rounds')} each. You need a die and pencils.`,
    setUp:
      'Each group takes a village card, its map and its tally. Sort the measures by round, and shuffle the events, advantages and hard times as three decks. The highest roll leads round 1; after that, the village with the most flooded houses leads. A card’s text beats these rules.',
    steps: ({ firstSubsidy, subsidy, picks, builds, limit, shortLimit }: RuleNumbers) => [
      [
        'Gold',
        `Take ${firstSubsidy} gold in round 1 and ${subsidy} in later rounds, plus yields. Pay upkeep for measures from earlier rounds, or suffer what the card says. There is no debt.`,
      ],
      ['Event', 'The leader turns an event. It holds for every village this round.'],
      [
        'Advantages and hard times',
        'Draw them only if the event says so. Hard times bind everyone this round. Play an advantage at any time before your marks are final, or keep it for later.',
      ],
      [
        'Draft',
        `Lay out this round’s measures. From the leader, clockwise, take one at a time until each has ${picks}. Taking is free; discard the rest. If the event allows, swap one for one.`,
      ],
      [
        'Build',
        `Pay for at most ${countEn(builds, 'measure', 'measures')} from your hand, and keep the others. You may not have two of the same in play.`,
      ],
      [
        'Protect',
        'For each measure, mark as many houses within its reach as its bar for this age shows. A marked house is safe from any water. Marks may move every round.',
      ],
      ['Flood', 'The leader rolls the die. Find the flood under this year in the flood table.'],
      [
        'Damage',
        `Count the houses reached and not marked, apply your cards (never below 0), and add the result to your total. At ${limit} or more${shortLimit === limit ? '' : ` (${shortLimit} in a short game)`}, out of the window goes the mayor.`,
      ],
    ],
    cardTitle: 'Reading a measure card',
    cardKey: [
      'The coin is its price. The shape and the word under the picture give its kind.',
      'The bars show how many houses it protects in the round it is built, in the next, and so on. An arrow means that the last number goes on.',
      'The little map shows which houses it can protect. Your village’s map lists them.',
      'A leaf is a green point, a black dot a black point, and a flower marks beauty.',
      'An hourglass says how many rounds it lasts.',
    ],
    endTitle: 'The end: three rankings',
    rankings: ({ allKindsBonus, beautyPoints, electionVillages }: RuleNumbers) => [
      ['Flooded houses', 'The fewest come first.'],
      [
        'Victory points',
        `The most come first. Add green points, points from other cards, ${beautyPoints} for each beautiful measure, and ${allKindsBonus} if you built all four kinds. Take off black points and black tokens. All that you built scores, even if expired; nothing else.`,
      ],
      [
        'Election',
        `Held with ${electionVillages} or more villages. Each mayor gives a short speech, then secretly ranks the others. Add up the places that you received and take off one roll of the die. The lowest result comes first.`,
      ],
    ],
    winner:
      'The lowest sum of places wins; if equal, fewer flooded houses. Ties are ranked like this: 1, 2, 2, 4. Thrown-out mayors still vote, but cannot win: they always rank last, the first one out lowest.',
    resultRows: [
      'Flooded houses',
      'Place by flooded houses',
      'Victory points',
      'Place by points',
      'Sum of places on the ballots',
      '− roll of the die',
      '= election result',
      'Place in the election',
      'Sum of the three places',
      'Final place',
    ],
  },
  cs: {
    roundTitle: 'Jak se hraje',
    aim: ({ years, shortYears, roundsPerYear }) =>
      `Vedete obec, kterou ohrožují povodně. Udržte domy v suchu, pečujte o krajinu a obhajte svůj úřad ve volbách. Hra trvá ${yearsCs(years)} (krátká ${shortYears}) a každý rok má ${roundsCs(roundsPerYear)}. Potřebujete kostku a tužky.`,
    setUp:
      'Každá skupina si vezme kartu obce, její mapu a záznam hry. Opatření roztřiďte podle kol; události, výhody a zlé časy zamíchejte do tří balíčků. První kolo začíná, kdo hodí nejvíc, další kola ta obec, která má nejvíc zaplavených domů. Text karty má přednost před pravidly.',
    steps: ({ firstSubsidy, subsidy, picks, builds, limit, shortLimit }) => [
      [
        'Zlaťáky',
        `V prvním kole dostanete ${goldCs(firstSubsidy)}, v dalších ${subsidy} a k tomu výnosy. Zaplaťte údržbu opatření z dřívějších kol, jinak platí, co říká karta. Na dluh se nehraje.`,
      ],
      ['Událost', 'Začínající obec otočí událost. V tomto kole platí pro všechny.'],
      [
        'Výhody a zlé časy',
        'Berou se, jen když to událost říká. Zlé časy platí toto kolo pro všechny. Výhodu zahrajte kdykoli před potvrzením značek, nebo si ji nechte na později.',
      ],
      [
        'Výběr',
        `Vyložte opatření tohoto kola. Od začínající obce si po směru hodinových ručiček berte po jednom, až bude mít každý ${picks}. Výběr je zdarma, zbytek odložte. Dovolí-li to událost, měňte kus za kus.`,
      ],
      [
        'Stavba',
        `Zaplaťte a vyložte z ruky nejvýše ${builds} opatření, ostatní si nechte. Dvě stejná mít ve hře nesmíte.`,
      ],
      [
        'Ochrana',
        'Za každé opatření označte v jeho dosahu tolik domů, kolik ukazuje sloupec pro jeho stáří. Označený dům je v bezpečí před každou vodou. Značky lze každé kolo přesunout.',
      ],
      [
        'Povodeň',
        'Začínající obec hodí kostkou. Povodeň najdete v tabulce povodní u příslušného roku.',
      ],
      [
        'Škody',
        `Spočítejte zasažené domy bez značky, uplatněte karty (nejméně na 0) a výsledek přičtěte k dosavadním. Při ${limit} a více${shortLimit === limit ? '' : ` (v krátké hře při ${shortLimit})`} následuje defenestrace: starosta letí z okna.`,
      ],
    ],
    cardTitle: 'Jak číst kartu opatření',
    cardKey: [
      'Mince udává cenu. Tvar a slovo pod obrázkem určují druh.',
      'Sloupce ukazují, kolik domů opatření chrání v kole stavby, v dalším kole a tak dále. Šipka znamená, že poslední číslo platí i nadále.',
      'Mapka ukazuje, které domy může chránit. Jejich seznam je pod mapou vaší obce.',
      'Lístek je zelený bod, černé kolečko černý bod a květ značí krásu.',
      'Přesýpací hodiny říkají, kolik kol opatření vydrží.',
    ],
    endTitle: 'Konec hry: tři žebříčky',
    rankings: ({ allKindsBonus, beautyPoints, electionVillages }) => [
      ['Zaplavené domy', 'První je, kdo jich má nejméně.'],
      [
        'Vítězné body',
        `První je, kdo jich má nejvíce. Sečtěte zelené body, body z dalších karet, ${beautyPoints} za každé krásné opatření a ${allKindsBonus}, pokud jste postavili všechny čtyři druhy. Odečtěte černé body a černé žetony. Dosloužilá opatření se počítají, karty v ruce a zlaťáky ne.`,
      ],
      [
        'Volby',
        `Konají se, když hrají ${atLeastVillagesCs(electionVillages)}. Každý starosta pronese krátký projev a pak tajně seřadí ostatní. Sečtěte svá umístění a odečtěte jeden hod kostkou (volební štěstí). První je nejnižší výsledek.`,
      ],
    ],
    winner:
      'Vyhrává nejnižší součet umístění, při shodě méně zaplavených domů. Stejné výsledky se o místo dělí (1, 2, 2, 4). Vyhození starostové hlasují, ale všude jsou poslední (kdo vydržel déle, je výš) a vyhrát nemohou.',
    resultRows: [
      'Zaplavené domy',
      'Pořadí podle zaplavených domů',
      'Vítězné body',
      'Pořadí podle bodů',
      'Součet umístění z lístků',
      '− hod kostkou',
      '= výsledek voleb',
      'Pořadí ve volbách',
      'Součet tří umístění',
      'Konečné pořadí',
    ],
  },
});
