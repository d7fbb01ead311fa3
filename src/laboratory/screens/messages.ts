import { countCs, countEn, defineMessages } from '../../common/language.ts';

export const labMessages = defineMessages('laboratory.page', {
  en: {
    title: 'Laboratory',
    home: 'Home',
    parts: 'Parts of the laboratory',
    screens: {
      experiment: 'Experiment',
      investigations: 'Investigate',
      maps: 'Flood map',
      towns: 'Our town',
    },
    problems: {
      damaged: 'The link is damaged or cut short. Ask for a new one.',
      newer: 'The link comes from a newer version of the app. Update the app and try again.',
      noTown: 'This needs a town that is not in this browser. Import its file in the library.',
    },
    toLab: 'Open the laboratory',
    about: 'What the model leaves out',
    aboutLead:
      'The water is computed from gravity, the slope and the roughness of the ground, and none is lost. Yet this is a teaching model, not a forecast or an official flood map.',
    invented: 'The town is invented.',
    leftOut: (cell: string) => [
      `The ground is known in squares of ${cell} m. Walls, kerbs and ditches are too small for it, and buildings only slow the water.`,
      'Levees and dams never burst or leak. Real ones may, above all once water flows over them.',
      'There are no sewers, groundwater, ice or mud, and nothing blocks the bridge.',
      'The land above the map is a typical catchment. Its floods pass in hours; great real ones take days.',
      'The alert stages are set at Q1, Q2 and Q5. Real ones are set for each gauge, and the second and third are declared by the authorities.',
      'Prices and damage are rough. Damage counts only buildings, not lives, health, roads or crops.',
    ],
    panel: 'Panel',
    tabs: { build: 'Build', flow: 'Hydrograph', section: 'Section' },
    first: 'Let it rain first. Then try to protect the town.',
    next: 'Pick a card, build, and let it rain again.',
    challenge: 'Challenge',
    atMost: (limit: string) => `at most ${limit}`,
    met: 'met',
    missed: 'missed',
    won: 'You did it!',
  },
  cs: {
    title: 'Laboratoř',
    home: 'Domů',
    parts: 'Části laboratoře',
    screens: {
      experiment: 'Pokus',
      investigations: 'Bádání',
      maps: 'Mapa záplav',
      towns: 'Naše město',
    },
    problems: {
      damaged: 'Odkaz je poškozený nebo neúplný. Požádejte o nový.',
      newer: 'Odkaz je z novější verze aplikace. Aktualizujte ji a zkuste to znovu.',
      noTown:
        'Je k tomu potřeba město, které v tomto prohlížeči není. Nahrajte jeho soubor do knihovny.',
    },
    toLab: 'Otevřít laboratoř',
    about: 'Co model vynechává',
    aboutLead:
      'Pohyb vody se počítá z tíže, sklonu a drsnosti terénu a žádná voda se neztrácí. Přesto je to výukový model, ne předpověď ani úřední povodňová mapa.',
    invented: 'Město je vymyšlené.',
    leftOut: (cell) => [
      `Terén zná po čtvercích o straně ${cell} m. Zídky, obrubníky a příkopy jsou na něj příliš malé a budovy vodu jen brzdí.`,
      'Hráze ani přehrady se v něm neprotrhnou a neprosakují. Skutečné mohou, hlavně když se přelijí.',
      'Chybí kanalizace, podzemní voda, led i bahno a most se nikdy neucpe.',
      'Krajinu nad mapou zastupuje typické povodí. Povodeň z něj přejde za hodiny; velké skutečné trvají dny.',
      'Stupně povodňové aktivity tu začínají při Q1, Q2 a Q5. Skutečné se stanovují pro každý vodočet a druhý a třetí vyhlašují úřady.',
      'Ceny a škody jsou hrubý odhad. Škoda zahrnuje jen budovy, ne životy, zdraví, silnice ani úrodu.',
    ],
    panel: 'Panel',
    tabs: { build: 'Stavět', flow: 'Hydrogram', section: 'Řez údolím' },
    first: 'Nejdřív spusťte déšť. Pak zkuste město ochránit.',
    next: 'Vyberte kartu, stavte a spusťte déšť znovu.',
    challenge: 'Výzva',
    atMost: (limit) => `nejvýše ${limit}`,
    met: 'splněno',
    missed: 'nesplněno',
    won: 'Podařilo se!',
  },
});

export const investigationMessages = defineMessages('laboratory.investigation', {
  en: {
    lead: 'Predict, run, explain. Each takes about five minutes.',
    finished: 'Done',
    yours: (prediction: string) => `Your prediction: ${prediction}`,
    test: 'Test the prediction',
    right: 'You were right',
    result: 'The result',
    wrong: 'It came out otherwise',
    discuss: 'Explain',
    why: 'Why it came out so',
    next: 'Next',
    tinker: 'Go on experimenting',
    restart: 'Start over',
  },
  cs: {
    lead: 'Odhadněte, vyzkoušejte, vysvětlete. Každé bádání zabere asi pět minut.',
    finished: 'Hotovo',
    yours: (prediction) => `Váš odhad: ${prediction}`,
    test: 'Ověřit odhad',
    right: 'Odhad vyšel',
    result: 'Výsledek',
    wrong: 'Dopadlo to jinak',
    discuss: 'Vysvětlete',
    why: 'Proč to tak dopadlo',
    next: 'Další',
    tinker: 'Zkoušet dál',
    restart: 'Od začátku',
  },
});

export const centuryMessages = defineMessages('laboratory.century', {
  en: {
    heading: 'Where the river reaches',
    zone: 'Flood',
    chance: 'Chance a year',
    buildings: 'Buildings',
    roll: 'Roll a century',
    rollAgain: 'Roll another',
    question: 'How many hundred-year floods come in a hundred years? Guess, and roll a century.',
    found: (count: number) =>
      count > 0
        ? countEn(count, 'hundred-year flood', 'hundred-year floods')
        : 'No hundred-year flood',
    years: (years: string) => `In the years: ${years}.`,
    damage: (money: string) => `Damage in all: ${money}.`,
    axis: 'Each year’s greatest flood',
    count: 'Hundred-year floods',
    yours: 'Your centuries',
    odds: 'In the long run',
    never: 'Outside the zones',
  },
  cs: {
    heading: 'Kam řeka dosáhne',
    zone: 'Povodeň',
    chance: 'Šance za rok',
    buildings: 'Budov',
    roll: 'Vylosovat století',
    rollAgain: 'Další století',
    question: 'Kolik stoletých vod přijde za sto let? Tipněte si a vylosujte století.',
    found: (count) =>
      count > 0
        ? countCs(count, 'stoletá voda', 'stoleté vody', 'stoletých vod')
        : 'Žádná stoletá voda',
    years: (years) => `Roky: ${years}.`,
    damage: (money) => `Škody celkem: ${money}.`,
    axis: 'Největší povodeň každého roku',
    count: 'Stoletých vod',
    yours: 'Vaše století',
    odds: 'Dlouhodobě',
    never: 'Mimo záplavové území',
  },
});
