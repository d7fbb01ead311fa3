import { defineMessages } from '../../../common/language.ts';

export const resultMessages = defineMessages('river.results', {
  en: {
    village: 'Village',
    place: 'Place',
    points: 'Landscape',
    damage: 'Damage',
    par: 'Par',
    unprotected: 'Unprotected',
    own: 'Own measures',
    neighbours: 'Neighbours',
    dam: 'Dam',
    night: 'Night',
    luck: 'Luck',
    progress: (floods: number, rounds: number) => `floods: ${floods} of ${rounds}`,
    underLine: (damage: string, line: string) =>
      `The class is under the line: ${damage} million of damage against ${line}.`,
    overLine: (damage: string, line: string) =>
      `The class is over the line: ${damage} million of damage against ${line}.`,
    mixedFloods: 'The dice were dealt so as to bring a small flood and a great one.',
  },
  cs: {
    village: 'Obec',
    place: 'Pořadí',
    points: 'Krajina',
    damage: 'Škoda',
    par: 'Norma',
    unprotected: 'Bez ochrany',
    own: 'Vlastní opatření',
    neighbours: 'Sousedé',
    dam: 'Přehrada',
    night: 'Noc',
    luck: 'Náhoda',
    progress: (floods, rounds) => `povodně: ${floods} z ${rounds}`,
    underLine: (damage, line) => `Třída je pod hranicí: škoda ${damage} mil., hranice ${line} mil.`,
    overLine: (damage, line) => `Třída je nad hranicí: škoda ${damage} mil., hranice ${line} mil.`,
    mixedFloods: 'Hody byly rozdány tak, aby přišla malá i velká povodeň.',
  },
});
