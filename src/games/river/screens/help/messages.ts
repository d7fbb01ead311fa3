import { defineMessages } from '../../../../common/language.ts';
import type { RuleNumbers } from '../../pack/pack.ts';

export const helpMessages = defineMessages('river.help', {
  en: {
    title: 'One River in one minute',
    steps: ({ income, picks }: RuleNumbers): [string, string][] => [
      [
        'Council',
        `A round is ten years. You get ${income} gold, and choose up to ${picks} cards. You may pay neighbours for promises.`,
      ],
      [
        'Reveal',
        'All villages hold up their cards at once. What you build changes the water of all below you.',
      ],
      ['The night', 'The forecast leaves two or three floods. Evacuate, at a cost, or wait.'],
      [
        'The flood',
        'The wave comes down the river. Keep the class’s damage under the line, and your own lowest.',
      ],
    ],
    simplified:
      'The wave is computed by a simple model of a river. Prices, village sizes and the ten years in one flood are the game’s own.',
    start: 'Start the game',
    home: 'At home',
    below: 'Below',
    from: (round: number) => `from round ${round}`,
    upkeep: (gold: number) => `upkeep ${gold}`,
    points: (points: string) => `landscape ${points}`,
    print: {
      title: 'Print-outs for One River',
      numbers: 'Number cards',
      sheet: 'Village sheet',
      roles: 'Role cards',
      card: 'Card',
      price: 'Price',
      place: (place: number, count: number) => `place ${place} of ${count} from the source`,
      record: ['Round', 'Gold', 'Cards', 'Deals', 'Damage', 'Who raised or lowered our flood'],
      missing: 'That lesson or pack is not on this device.',
    },
  },
  cs: {
    title: 'Na jedné řece za minutu',
    steps: ({ income, picks }) => [
      [
        'Zastupitelstvo',
        `Kolo je deset let. Dostanete ${income} zl. a vyberete nejvýš ${picks} karty. Sousedům můžete platit za sliby.`,
      ],
      ['Odkrytí', 'Všechny obce zvednou karty naráz. Co postavíte, změní vodu všem pod vámi.'],
      ['Noc', 'Předpověď nechá dvě nebo tři povodně. Buď za peníze evakuujete, nebo počkáte.'],
      ['Povodeň', 'Vlna projde řekou. Udržte škody třídy pod hranicí a své vlastní co nejníž.'],
    ],
    simplified:
      'Vlnu počítá jednoduchý model řeky. Ceny, velikost obcí a jediná povodeň za deset let jsou zjednodušení hry.',
    start: 'Začít hru',
    home: 'Doma',
    below: 'Níž po řece',
    from: (round) => `od ${round}. kola`,
    upkeep: (gold) => `údržba ${gold}`,
    points: (points) => `krajina ${points}`,
    print: {
      title: 'Tisk pro hru Na jedné řece',
      numbers: 'Karty s čísly',
      sheet: 'List obce',
      roles: 'Karty rolí',
      card: 'Karta',
      price: 'Cena',
      place: (place, count) => `${place}. z ${count} od pramene`,
      record: ['Kolo', 'Zlaťáky', 'Karty', 'Dohody', 'Škoda', 'Kdo nám vodu přidal či ubral'],
      missing: 'Tato hodina nebo scénář v tomto zařízení není.',
    },
  },
});
