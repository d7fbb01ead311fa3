import { defineMessages } from '../../../../common/language.ts';

export const handoutMessages = defineMessages('inundo.handout', {
  en: {
    askEachRound: 'Ask every round:',
    roles: {
      mayor: {
        name: 'Mayor',
        jobs: [
          'Hear each adviser before the group picks or builds.',
          'Keep to the time, and decide when the group cannot agree.',
          'Announce the moves, and give the election speech.',
        ],
        question: 'How will we explain this to our voters?',
      },
      treasurer: {
        name: 'Treasurer',
        jobs: [
          'Keep count of the gold: subsidy, yields, upkeep and building.',
          'Work out what each card costs for one house protected.',
          'Warn when upkeep would eat next round’s money.',
        ],
        question: 'What will this have cost us by the end?',
      },
      hydrologist: {
        name: 'Hydrologist',
        jobs: [
          'Study the hazard map, for this year and the next.',
          'Say which houses are most at risk, and from which water.',
          'Place the marks, and count the damage.',
        ],
        question: 'Which flood would hurt us most right now?',
      },
      ecologist: {
        name: 'Ecologist',
        jobs: [
          'Keep count of green points, black points and tokens.',
          'Point out measures that grow stronger with age.',
          'Track which of the four kinds the village still lacks.',
        ],
        question: 'What will this do to the river and to people downstream?',
      },
    },
    worksheet: {
      village: 'Village:',
      members: 'Group:',
      before: 'Before the game',
      beforeQuestions: [
        'Look at the hazard map. Which rows are most at risk, and where does their water come from?',
      ],
      during: 'During the game',
      headings: [
        'Year',
        'What we built, and why',
        'Flooded houses: predicted',
        'Flooded houses: in fact',
      ],
      after: 'After the game',
      afterQuestions: [
        'Which measure served you best, and which disappointed you? Support this with numbers.',
        'What in your result came from your decisions, and what from luck?',
        'What does the game make simpler than it really is?',
        'Which measure would you propose where you live? Where, and who might object?',
      ],
    },
    ticket: {
      name: 'Name:',
      className: 'Class:',
      questions: [
        'Compare a levee with river restoration. Give one strength and one weakness of each.',
        'After cloudbursts, muddy water runs into a village from a field above it. Propose a measure, and explain why a higher river levee would not help.',
        'A councillor says: “We had a hundred-year flood last year, so we are safe for a long time.” Is that right? Explain.',
      ],
    },
    key: {
      answers: [
        'A levee works as soon as it is built, but it needs upkeep, can be overtopped or breached, and passes the water on downstream. A restored river slows and spreads the water and helps wildlife, but it needs land and time, and only softens the greatest floods.',
        'Any measure that slows, soaks up or diverts water on the slope: grassing, a swale, contour banks, hedges, other crops or a catch ditch. The levee stands between the houses and the river, while this water comes from the other side. A measure has to match the source.',
        'No. A hundred-year flood has about a 1% chance of being reached or exceeded in any year, whenever the last one came. Like the die in the game, the river does not remember, so the village has to stay prepared.',
      ],
      rubricTitle: 'Rubric',
      rubricHeadings: ['Question', '2 points', '1 point', '0 points'],
      rubric: [
        [
          '1. Trade-offs',
          'A true strength and weakness of both',
          'Only one measure, or only strengths',
          'Calls one simply the best, with no reason',
        ],
        [
          '2. Source of water',
          'A fitting measure, and why the levee misses',
          'A fitting measure or the reason, not both',
          'A measure against the river',
        ],
        [
          '3. Chance',
          'No: the chance is the same every year',
          'No, with a vague reason',
          'Agrees with the councillor',
        ],
      ],
      advice:
        '5–6 points: understands and can apply it. 3–4: go back to the question missed. 0–2: talk it through over the map. Assess the reasoning, never the place in the game, which depends on the die too.',
    },
  },
  cs: {
    askEachRound: 'Každé kolo se ptejte:',
    roles: {
      mayor: {
        name: 'Starosta, starostka',
        jobs: [
          'Před výběrem i stavbou vyslechněte všechny poradce.',
          'Hlídejte čas a rozhodněte, když se skupina neshodne.',
          'Oznamujte tahy a proneste volební projev.',
        ],
        question: 'Jak to vysvětlíme voličům?',
      },
      treasurer: {
        name: 'Pokladník, pokladní',
        jobs: [
          'Počítejte zlaťáky: dotace, výnosy, údržbu a stavby.',
          'U každé karty zjistěte, kolik stojí jeden ochráněný dům.',
          'Varujte, když by údržba spolkla peníze na příští kolo.',
        ],
        question: 'Kolik nás to bude stát do konce hry?',
      },
      hydrologist: {
        name: 'Hydrolog, hydroložka',
        jobs: [
          'Prostudujte mapu ohrožení pro tento i příští rok.',
          'Řekněte, které domy jsou nejohroženější a odkud k nim jde voda.',
          'Rozmisťujte značky a počítejte škody.',
        ],
        question: 'Která povodeň by nám teď ublížila nejvíc?',
      },
      ecologist: {
        name: 'Ekolog, ekoložka',
        jobs: [
          'Počítejte zelené body, černé body a žetony.',
          'Upozorňujte na opatření, která časem sílí.',
          'Sledujte, který ze čtyř druhů opatření obci ještě chybí.',
        ],
        question: 'Co to udělá s řekou a s lidmi níže po proudu?',
      },
    },
    worksheet: {
      village: 'Obec:',
      members: 'Skupina:',
      before: 'Před hrou',
      beforeQuestions: [
        'Prohlédněte si mapu ohrožení. Které řady jsou nejohroženější a odkud k nim jde voda?',
      ],
      during: 'Během hry',
      headings: [
        'Rok',
        'Co jsme postavili a proč',
        'Zaplavené domy: náš odhad',
        'Zaplavené domy: skutečnost',
      ],
      after: 'Po hře',
      afterQuestions: [
        'Které opatření vám posloužilo nejlépe a které vás zklamalo? Doložte to čísly.',
        'Co z vašeho výsledku bylo plánování a co štěstí?',
        'Co hra oproti skutečnosti zjednodušuje?',
        'Jaké opatření byste navrhli tam, kde bydlíte? Na kterém místě a kdo by mohl být proti?',
      ],
    },
    ticket: {
      name: 'Jméno:',
      className: 'Třída:',
      questions: [
        'Porovnejte hráz a revitalizaci řeky. U každého opatření uveďte jednu přednost a jednu slabinu.',
        'Po průtržích mračen teče do obce bahnitá voda z pole nad ní. Navrhněte opatření a vysvětlete, proč by vyšší hráz u řeky nepomohla.',
        'Zastupitel tvrdí: „Stoletou vodu jsme měli loni, takže máme nadlouho pokoj.“ Má pravdu? Vysvětlete.',
      ],
    },
    key: {
      answers: [
        'Hráz působí hned po dokončení, ale vyžaduje údržbu, může se přelít nebo protrhnout a posílá vodu dál po proudu. Revitalizovaná řeka vodu zpomalí, nechá ji rozlít a prospívá přírodě, ale potřebuje pozemky a čas a největší povodně jen zmírní.',
        'Jakékoli opatření, které vodu na svahu zpomalí, vsákne nebo odvede: zatravnění, průleh, meze, remízky, jiné plodiny či záchytný příkop. Hráz stojí mezi domy a řekou, kdežto tato voda přichází z opačné strany. Opatření musí odpovídat zdroji vody.',
        'Nemá. Stoletá voda může být dosažena nebo překročena každý rok s pravděpodobností asi 1 %, ať ta poslední přišla kdykoli. Řeka si stejně jako kostka ve hře nic nepamatuje, a obec proto musí být připravena stále.',
      ],
      rubricTitle: 'Kritéria hodnocení',
      rubricHeadings: ['Otázka', '2 body', '1 bod', '0 bodů'],
      rubric: [
        [
          '1. Pro a proti',
          'Správná přednost i slabina u obou',
          'Jen jedno opatření, nebo jen přednosti',
          'Bez důvodu označí jedno za nejlepší',
        ],
        [
          '2. Zdroj vody',
          'Vhodné opatření i důvod, proč hráz nepomůže',
          'Jen opatření, nebo jen důvod',
          'Opatření proti vodě z řeky',
        ],
        [
          '3. Náhoda',
          'Nemá: riziko je každý rok stejné',
          'Nemá, ale zdůvodnění je nejasné',
          'Souhlasí se zastupitelem',
        ],
      ],
      advice:
        '5–6 bodů: rozumí a umí poznatky použít. 3–4: vraťte se k otázce, která se nepovedla. 0–2: projděte učivo společně nad mapou. Hodnoťte uvažování, nikdy pořadí ve hře, které závisí i na kostce.',
    },
  },
});
