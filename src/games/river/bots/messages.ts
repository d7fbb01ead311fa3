import { defineMessages } from '../../../common/language.ts';

export const mayorMessages = defineMessages('river.mayors', {
  en: {
    idle: { name: 'Idler', description: 'Builds nothing and waits out every flood.' },
    novice: { name: 'Novice', description: 'Builds whatever catches the eye.' },
    engineer: { name: 'Engineer', description: 'Trusts only technical measures, and the dam.' },
    naturalist: { name: 'Naturalist', description: 'Gives the water room, and opposes the dam.' },
    selfish: {
      name: 'Selfish',
      description: 'Counts only damage at home, and may break a promise.',
    },
    neighbourly: { name: 'Neighbourly', description: 'Counts the damage along the whole river.' },
  },
  cs: {
    idle: { name: 'Lenoch', description: 'Nic nestaví a každou povodeň přečká doma.' },
    novice: { name: 'Nováček', description: 'Staví, co mu padne do oka.' },
    engineer: { name: 'Inženýr', description: 'Věří jen technickým opatřením a přehradě.' },
    naturalist: { name: 'Přírodovědec', description: 'Dává vodě prostor a je proti přehradě.' },
    selfish: { name: 'Sobec', description: 'Počítá jen škody doma a slib nemusí dodržet.' },
    neighbourly: { name: 'Dobrý soused', description: 'Počítá škody na celé řece.' },
  },
});

// Names of villages and cards stand outside the sentences, since Czech would have to decline them.
export const reasonMessages = defineMessages('river.reasons', {
  en: {
    idle: 'It has always turned out all right.',
    hunch: 'This feels about right.',
    saving: 'Nothing is worth its price to us now.',
    forGold: 'It keeps no house dry, but the treasury needs it.',
    noOffer: 'We have nothing to ask of the neighbours.',
    noConcrete: 'A river needs room, not a wall across it.',
    trustsConcrete: 'Nothing holds a flood like a dam.',
    damDrownsUs: 'It would drown our houses, and protect only the others.',
    home: (cards: string, saves: string) => `${cards}: that should save us about ${saves} million.`,
    river: (cards: string, saves: string) =>
      `${cards}: that should save the whole river about ${saves} million.`,
    keepsPromise: (other: string) => `${other} has our word, and we keep it.`,
    breaksPromise: (other: string) => `${other} has our word, but our own houses come first.`,
    distrusts: (other: string) => `${other} broke a promise to us. No more deals.`,
    declines: (other: string) => `${other} offers too little for that.`,
    accepts: (other: string, gold: number) => `${other} pays ${gold} gold. It is a deal.`,
    asksToBuild: (other: string, card: string, gold: number, saves: string) =>
      `${other}, we will pay ${gold} gold if you build this: ${card}. It would save us about ${saves} million.`,
    asksToAvoid: (other: string, card: string, gold: number, saves: string) =>
      `${other}, we will pay ${gold} gold if you do not build this: ${card}. It would cost us about ${saves} million.`,
    damPays: (saves: string) =>
      `The dam should save about ${saves} million. We will pay our share.`,
    damTooDear: 'Our gold will do more at home than in the dam.',
    evacuates: (damage: string) => `We expect about ${damage} million of damage. We are leaving.`,
    waits: (damage: string) => `We expect only about ${damage} million of damage. We are staying.`,
    bestNeighbour: (other: string) => `${other} has been the best neighbour.`,
  },
  cs: {
    idle: 'Vždycky to nějak dopadlo.',
    hunch: 'Tohle nám připadá tak akorát.',
    saving: 'Nic nám teď za svou cenu nestojí.',
    forGold: 'Žádný dům to neochrání, ale obecní kasa to potřebuje.',
    noOffer: 'Od sousedů nic nepotřebujeme.',
    noConcrete: 'Řeka potřebuje prostor, ne zeď napříč údolím.',
    trustsConcrete: 'Nic nezadrží povodeň tak jako přehrada.',
    damDrownsUs: 'Zatopila by naše domy a chránila jen ostatní.',
    home: (cards, saves) => `${cards}: to by nám mělo ušetřit asi ${saves} mil.`,
    river: (cards, saves) => `${cards}: to by mělo celé řece ušetřit asi ${saves} mil.`,
    keepsPromise: (other) => `Obec ${other} má naše slovo a my ho držíme.`,
    breaksPromise: (other) => `Obec ${other} má naše slovo, ale naše domy mají přednost.`,
    distrusts: (other) => `Obec ${other} nám nedodržela slib. Už žádné dohody.`,
    declines: (other) => `Obec ${other} za to nabízí málo.`,
    accepts: (other, gold) => `Obec ${other} platí ${gold} zl. Plácneme si.`,
    asksToBuild: (other, card, gold, saves) =>
      `Obec ${other} od nás dostane ${gold} zl., když zvolí kartu ${card}. Ušetřilo by nám to asi ${saves} mil.`,
    asksToAvoid: (other, card, gold, saves) =>
      `Obec ${other} od nás dostane ${gold} zl., když nezvolí kartu ${card}. Stálo by nás to asi ${saves} mil.`,
    damPays: (saves) => `Přehrada by měla ušetřit asi ${saves} mil. Svůj díl zaplatíme.`,
    damTooDear: 'Naše zlato udělá víc doma než v přehradě.',
    evacuates: (damage) => `Čekáme škodu asi ${damage} mil. Odcházíme.`,
    waits: (damage) => `Čekáme škodu jen asi ${damage} mil. Zůstáváme.`,
    bestNeighbour: (other) => `Nejlepším sousedem byla obec ${other}.`,
  },
});
