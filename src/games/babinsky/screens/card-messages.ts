import { defineMessages } from '../../../common/language.ts';

export const cardMessages = defineMessages('babinsky.card', {
  en: {
    key: { name: 'Key', effect: 'Opens a cell.' },
    file: { name: 'File', effect: 'Opens a cell together with another file or a three.' },
    rope: { name: 'Rope', effect: 'Takes a pawn over the wall at a rope exit.' },
    pickaxe: { name: 'Pickaxe', effect: 'Takes a pawn through the wall at a pickaxe exit.' },
    banana: { name: 'Banana peel', effect: 'A rival pawn on your heels sits out its next turn.' },
    choice: { name: '1–6', effect: 'Name your number instead of rolling.' },
    spring: { name: 'Spring', effect: 'One die counts three times over.' },
    mouse: { name: 'Mouse', effect: 'Keeps you company, and that is all.' },
    guard: { name: 'Guard', effect: 'Marches the pawn that drew it off to the nearest cell.' },
  },
  cs: {
    key: { name: 'Klíč', effect: 'Otevře celu.' },
    file: { name: 'Pilník', effect: 'Otevře celu spolu s druhým pilníkem nebo s trojkou.' },
    rope: { name: 'Lano', effect: 'Dostane figurku přes hradbu u východu s lanem.' },
    pickaxe: { name: 'Krumpáč', effect: 'Dostane figurku skrz zeď u východu s krumpáčem.' },
    banana: {
      name: 'Banánová slupka',
      effect: 'Figurka, která vás pronásleduje, jeden tah stojí.',
    },
    choice: { name: '1–6', effect: 'Neházíte, číslo si určíte sami.' },
    spring: { name: 'Péro', effect: 'Jedna kostka platí trojnásobně.' },
    mouse: { name: 'Myš', effect: 'Dělá vám společnost, nic víc.' },
    guard: { name: 'Dozorce', effect: 'Odvede figurku, která ho vytáhla, do nejbližší cely.' },
  },
});
