import { defineMessages } from '../../common/language.ts';

export const careMessages = defineMessages('unit.care', {
  en: {
    advice: [
      [
        'Before',
        'Announce the topic a week ahead, to students and parents. Ask the form teacher or the school psychologist whom it may touch, and never ask the class who was flooded. Say that anybody may take the other task, with no reason given and no harm to their mark.',
      ],
      [
        'In the lesson',
        'Turn on Gentle. Talk about what a village can decide, and not about who was to blame for living by a river. Whoever wants to tell their story may, but do not call on them. Agree on a sign for stepping out, and on where to go.',
      ],
      [
        'If somebody is upset',
        'Let them leave with a classmate, and go to them as soon as you can. Listen, and do not press for details. Tell the parents and the school psychologist. In Czechia, Linka bezpečí answers children and students on 116 111, free and at any hour.',
      ],
      [
        'At the end',
        'Finish with what people can do, such as the page on what to do in a flood. The next day, ask quietly how they are.',
      ],
    ] as [string, string][],
    otherTitle: 'Another task: a garden that keeps its rain',
    otherTask: [
      'Sketch the school and its grounds from above. Mark the roofs, paving and grass.',
      'Estimate the area of the roofs. One millimetre of rain is one litre on a square metre. How many litres does a rain of 10 mm bring?',
      'Propose three ways to keep that water for dry days, and draw them in.',
      'Which of them would you build first? Give two reasons.',
    ],
  },
  cs: {
    advice: [
      [
        'Předem',
        'Oznamte téma žákům i rodičům týden dopředu. Zeptejte se třídního učitele nebo školního psychologa, koho se může dotknout, a nikdy se neptejte třídy, koho to vyplavilo. Řekněte, že si kdokoli může vzít náhradní úkol, bez vysvětlování a bez vlivu na známku.',
      ],
      [
        'V hodině',
        'Zapněte volbu Šetrně. Mluvte o tom, co může obec rozhodnout, ne o tom, kdo si za bydlení u řeky může sám. Kdo chce vyprávět, může, ale nevyvolávejte ho. Domluvte si znamení pro odchod ze třídy a místo, kam jít.',
      ],
      [
        'Když je někomu úzko',
        'Nechte ho odejít se spolužákem a co nejdřív za ním zajděte. Poslouchejte a nevyptávejte se na podrobnosti. Dejte vědět rodičům a školnímu psychologovi. Linka bezpečí 116 111 je pro děti a studenty zdarma a nonstop.',
      ],
      [
        'Na konci',
        'Skončete tím, co lidé udělat mohou, třeba stránkou Co dělat při povodni. Druhý den se nenápadně zeptejte, jak mu je.',
      ],
    ],
    otherTitle: 'Náhradní úkol: zahrada, která si nechá déšť',
    otherTask: [
      'Načrtněte školu a její pozemek shora. Vyznačte střechy, dlažbu a trávu.',
      'Odhadněte plochu střech. Milimetr deště je litr na metr čtvereční. Kolik litrů přinese déšť o úhrnu 10 mm?',
      'Navrhněte tři způsoby, jak tu vodu uchovat na suché dny, a zakreslete je.',
      'Který z nich byste postavili jako první? Uveďte dva důvody.',
    ],
  },
});
