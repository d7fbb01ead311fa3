import { defineMessages } from '../../../../common/language.ts';

export const guideMessages = defineMessages('inundo.guide', {
  en: {
    title: 'Teacher’s guide',
    summary:
      'Groups of students are the mayors of villages that flood. With too little gold they choose which measures to build and which houses to protect, and then a die picks the flood. Afterwards the debrief shows what was planning and what was luck. For ages 15 and up; you need not have played it.',
    plan: 'Plan a lesson',
    project: 'Project the introduction',
    print: 'Print',
    aims: {
      title: 'Aims',
      lead: 'After the lesson, a student can:',
      items: [
        'name where floodwater comes from besides the river: streams, fields and forest slopes;',
        'compare technical, agricultural, ecological and organisational measures by cost, by how soon they work and by their side-effects;',
        'use a hazard map to decide what to protect first;',
        'tell a good decision from a lucky outcome;',
        'defend a choice in public, and say who bears its cost.',
      ],
    },
    before: {
      title: 'Five minutes before class',
      items: [
        'Open the example lesson from the first screen, to see where the game leads.',
        'Choose “Plan a lesson”, and enter the class’s size, your time and your equipment.',
        'For groups of more than four, print the role slips. The worksheet and exit ticket are among the same print-outs.',
        'Open the app once on every device that you will use. From an https address it then works with no connection.',
      ],
    },
    plans: {
      title: 'Lesson plans',
      lead: 'Both are for one screen and four groups. The minutes are estimates from the number of decisions in a round.',
      single: '45 minutes, first game',
      singleNote:
        'The short game in brisk mode. Start the timer for one shared thinking minute in each round, then let the groups call out their cards. If you fall behind, hold the election early or skip it. Never skip the debrief.',
      double: '90 minutes',
      doubleNote:
        'The full game, with time to argue. Ask each group to say why before it confirms. For two separate lessons, just close the app: it resumes with a recap. A class that plays for the first time does better with the short game.',
    },
    intro: { title: 'A two-minute introduction', lead: 'Project it, or say it in your own words.' },
    during: {
      title: 'While they play',
      items: [
        'Do not advise. Ask “what are you afraid of this round?” and note the answers for the debrief.',
        'A group whose mayor is thrown out follows the game and votes. A switch in the set-up lets it play on.',
        'In the debrief, begin with feelings, go on to what happened and why, and end with your own town.',
      ],
    },
    misconceptions: {
      title: 'Common misconceptions',
      items: [
        {
          belief: 'Only houses by the river flood.',
          answer:
            'A cloudburst runs off fields and down forest tracks. Show the chart of damage by source.',
        },
        {
          belief: 'Behind a levee we are safe.',
          answer:
            'It holds only the flood that it was designed for, and does nothing about rain on the fields. It also invites building where a failure costs most.',
        },
        {
          belief: 'After a hundred-year flood we have a century of peace.',
          answer:
            'The chance is about one per cent in every year. Like the die, the weather has no memory.',
        },
        {
          belief: 'Trees and wetlands stop any flood.',
          answer: 'They take years to grow, and help most with smaller floods in small catchments.',
        },
        {
          belief: 'Dredge the river and the floods will end.',
          answer:
            'A deeper bed has no room for an extreme flood, silts up again, and hurries the water to the next town.',
        },
        {
          belief: 'The winner planned best.',
          answer:
            'Perhaps. Open “Planning or luck?” in the debrief before anyone draws that lesson.',
        },
        {
          belief: 'Real protection works like the game’s.',
          answer:
            'Real measures cannot move each round or stop water from every side, a game year is about a decade, and in the game nobody lives downstream.',
        },
      ],
    },
    assessment: {
      title: 'How to assess',
      lead: 'Never mark by the ranking: dice, cards and classmates’ votes decide much of it. Assess the reasoning.',
      items: [
        'Predictions and “we chose this because…”: does the reason use the map, the price or the time that a measure takes?',
        'The election speech: does it give evidence, and admit a cost?',
        'The exit ticket: three questions for each student, printed with a key and a short rubric.',
        'For homework with marks, choose Plan a lesson: a unit has an assignment ready. Or have students find their street on the official flood map.',
      ],
    },
    curriculum: {
      title: 'Links to the Czech curriculum',
      items: [
        'Revised RVP ZV, geography, GEO-GEO-002-ZV9-005: the movement of air and water as an opportunity and a risk.',
        'Revised RVP ZV, health and safety, CZB-VZB-004-ZV9-015 and CZB-VZB-004-ZV9-016: behaving safely in emergencies, floods among them.',
        'RVP G: geography and geology in the area “Člověk a příroda”, and the cross-curricular theme of environmental education, which the earlier RVP ZV has too.',
        'Protection of people in emergencies, brought into primary and secondary schools by the education ministry’s instruction 12 050/03-22.',
      ],
      note: 'The ZV9 outcomes end with year 9. For older students, check the wording in your school’s own programme.',
    },
    devices: {
      title: 'Tablets and phones',
      items: [
        'A device for each table needs no network once it has the app. Tables start from your QR code, link, typed code or file, and hand in a QR code, link or file.',
        'If the app runs only on your computer, give the tables the app as one file, or start it with the command below so that they can open it over the school’s network.',
        'Groups’ own phones need a relay to pass on their moves. The same command runs one. A copy on a website needs a relay’s address from your IT administrator, and an https site needs an https relay.',
        'Some school Wi-Fi keeps devices apart, so try one phone beforehand. If the network fails, carry on from the same step on one screen.',
      ],
    },
  },
  cs: {
    title: 'Průvodce pro učitele',
    summary:
      'Skupiny žáků vedou obce, které trápí povodně. Zlaťáků mají málo, a tak zvažují, která opatření postaví a které domy ochrání, a o povodni pak rozhodne kostka. Reflexe nakonec ukáže, co bylo plánování a co štěstí. Hra je pro žáky od 15 let a nemusíte ji předem znát.',
    plan: 'Naplánovat hodinu',
    project: 'Promítnout úvod',
    print: 'Vytisknout',
    aims: {
      title: 'Cíle',
      lead: 'Žák po hodině:',
      items: [
        'uvede, odkud kromě řeky přichází voda: z potoka, z polí a z lesních svahů;',
        'porovná technická, zemědělská, ekologická a organizační opatření podle ceny, rychlosti účinku a vedlejších dopadů;',
        'podle mapy ohrožení rozhodne, co chránit nejdřív;',
        'odliší dobré rozhodnutí od šťastného výsledku;',
        'veřejně obhájí svou volbu a řekne, kdo na ni doplatí.',
      ],
    },
    before: {
      title: 'Pět minut před hodinou',
      items: [
        'Na úvodní obrazovce otevřete ukázkovou hodinu, ať víte, kam hra směřuje.',
        'Zvolte „Naplánovat hodinu“ a zadejte počet žáků, čas a vybavení.',
        'Skupinám o více než čtyřech žácích vytiskněte lístky s rolemi. Na stejném místě najdete pracovní list i propustku z hodiny.',
        'Aplikaci jednou otevřete v každém zařízení, které použijete. Z adresy https pak funguje i bez připojení.',
      ],
    },
    plans: {
      title: 'Plány hodin',
      lead: 'Oba počítají s jednou obrazovkou a čtyřmi skupinami. Časy jsou odhad podle počtu rozhodnutí v kole.',
      single: '45 minut, první hra',
      singleNote:
        'Krátká hra se zapnutou volbou „Svižná hra“. V každém kole spusťte odpočet společné minuty na rozmyšlenou a potom ať skupiny hlásí své karty. Když nestíháte, vyhlaste volby dřív, nebo je vynechte. Reflexi nevynechávejte nikdy.',
      double: '90 minut',
      doubleNote:
        'Celá hra s časem na debatu. Než skupina tah potvrdí, ať řekne proč. Máte-li dvě hodiny zvlášť, aplikaci prostě zavřete: příště naváže shrnutím. Třídě, která hraje poprvé, sedne lépe krátká hra.',
    },
    intro: { title: 'Dvouminutový úvod', lead: 'Promítněte ho, nebo ho řekněte vlastními slovy.' },
    during: {
      title: 'Během hry',
      items: [
        'Neraďte. Ptejte se „čeho se v tomto kole bojíte?“ a odpovědi si zapisujte pro reflexi.',
        'Skupina, jejíhož starostu potká defenestrace, dál sleduje hru a volí. V nastavení jí můžete dovolit hrát dál.',
        'Reflexi začněte pocity, pokračujte tím, co se stalo a proč, a skončete u vlastní obce.',
      ],
    },
    misconceptions: {
      title: 'Časté mylné představy',
      items: [
        {
          belief: 'Voda zaplaví jen domy u řeky.',
          answer:
            'Přívalový déšť steče z polí i po lesních cestách. Ukažte graf škod podle zdroje vody.',
        },
        {
          belief: 'Za hrází jsme v bezpečí.',
          answer:
            'Hráz zadrží jen povodeň, na kterou je navržená, a s deštěm na polích nepomůže. Navíc láká stavět tam, kde její selhání stojí nejvíc.',
        },
        {
          belief: 'Po stoleté vodě máme sto let pokoj.',
          answer:
            'Každý rok je pravděpodobnost asi jedno procento. Počasí si stejně jako kostka nic nepamatuje.',
        },
        {
          belief: 'Stromy a mokřady zastaví každou povodeň.',
          answer: 'Rostou řadu let a nejvíc pomáhají při menších povodních v malých povodích.',
        },
        {
          belief: 'Stačí řeku vybagrovat a je po povodních.',
          answer:
            'Extrémní povodeň se nevejde ani do hlubšího koryta. To se navíc znovu zanese a žene vodu rychleji k sousedům.',
        },
        {
          belief: 'Kdo vyhrál, plánoval nejlépe.',
          answer:
            'Možná. Než si to někdo odnese jako poučení, otevřete v reflexi graf „Plánování, nebo štěstí?“.',
        },
        {
          belief: 'Skutečná ochrana funguje jako ve hře.',
          answer:
            'Skutečná opatření nejde každé kolo přesunout a nechrání ze všech stran. Herní rok je asi desetiletí a ve hře nikdo nebydlí níž po proudu.',
        },
      ],
    },
    assessment: {
      title: 'Jak hodnotit',
      lead: 'Nikdy neznámkujte podle pořadí: z velké části ho určují kostky, karty a hlasy spolužáků. Hodnoťte, jak žáci uvažují.',
      items: [
        'Odhady a jejich zdůvodnění: opírají se o mapu, o cenu nebo o to, kdy opatření začne působit?',
        'Volební projev: opírá se o fakta a přiznává, co rozhodnutí stála?',
        'Propustka z hodiny: tři otázky pro každého žáka, k tisku i s řešením a stručnými kritérii.',
        'Domácí úkol na známky má hotová výuka pod volbou Naplánovat hodinu. Nebo ať si žáci najdou svou ulici na úřední mapě záplavových území.',
      ],
    },
    curriculum: {
      title: 'Vazby na RVP',
      items: [
        'Revidovaný RVP ZV, Geografie, GEO-GEO-002-ZV9-005: pohyb vzduchu a vody jako příležitost i riziko.',
        'Revidovaný RVP ZV, Výchova ke zdraví a bezpečí, CZB-VZB-004-ZV9-015 a CZB-VZB-004-ZV9-016: bezpečné chování při mimořádných událostech včetně povodní.',
        'RVP G: Geografie a Geologie v oblasti Člověk a příroda a průřezové téma Environmentální výchova, které má i dřívější RVP ZV.',
        'Ochrana člověka za mimořádných událostí, kterou do základních a středních škol zavedl pokyn MŠMT č. j. 12 050/03-22.',
      ],
      note: 'Výstupy ZV9 končí 9. ročníkem. U starších žáků si znění ověřte ve svém ŠVP.',
    },
    devices: {
      title: 'Tablety a telefony',
      items: [
        'Zařízení pro každý stůl nepotřebuje síť, jakmile v něm aplikace je. Stoly začnou z vašeho QR kódu, odkazu, opsaného kódu nebo souboru a odevzdají QR kód, odkaz nebo soubor.',
        'Běží-li aplikace jen ve vašem počítači, dejte ji stolům jako jeden soubor, nebo ji spusťte příkazem níže, aby ji otevřely přes školní síť.',
        'Vlastní telefony skupin potřebují spojovací server, který předává tahy. Spustí ho tentýž příkaz. Kopie na webu potřebuje adresu takového serveru od správce sítě; běží-li web na https, musí na https běžet i server.',
        'Některé školní sítě Wi-Fi od sebe zařízení oddělují, proto předem vyzkoušejte jeden telefon. Když síť vypadne, pokračujte od stejného kroku na jedné obrazovce.',
      ],
    },
  },
});
