import { defineMessages } from '../../../common/language.ts';

/** The headings of tables of results, on screen, in spreadsheets and on the command line. */
export const resultMessages = defineMessages('inundo.result', {
  en: {
    table: 'Table',
    village: 'Village',
    place: 'Place',
    flooded: 'Flooded',
    points: 'Points',
    unprotected: 'Expected with no protection',
    measures: 'Measures',
    placement: 'Placement',
    luck: 'Dice',
    protection: 'Protection and cards',
    differences: {
      floods: 'floods',
      events: 'events',
      rules: 'rules or cards',
      length: 'the number of rounds played',
    },
    unlike: (reasons: string) => `Compare these games with care: they differ in ${reasons}.`,
    alike: 'All of these games met the same floods and events under the same rules.',
    alikeButEvents:
      'All of these games met the same floods under the same rules. A score sheet does not record events.',
    unfinished: (played: number, rounds: number) =>
      `unfinished, after flood ${played} of ${rounds}`,
    inRounds: (mayor: string, rounds: readonly number[]) =>
      `${mayor} (${rounds.length > 1 ? 'rounds' : 'round'} ${rounds.join(', ')})`,
    scoreSheet: 'kept on a score sheet, with no moves to replay. Open it in the app.',
  },
  cs: {
    table: 'Stůl',
    village: 'Obec',
    place: 'Pořadí',
    flooded: 'Zaplaveno',
    points: 'Body',
    unprotected: 'Očekáváno bez ochrany',
    measures: 'Opatření',
    placement: 'Rozmístění',
    luck: 'Kostka',
    protection: 'Ochrana a karty',
    differences: {
      floods: 'povodněmi',
      events: 'událostmi',
      rules: 'pravidly či kartami',
      length: 'počtem odehraných kol',
    },
    unlike: (reasons) => `Tyto hry srovnávejte opatrně: liší se ${reasons}.`,
    alike: 'Všechny tyto hry měly stejné povodně, události i pravidla.',
    alikeButEvents:
      'Všechny tyto hry měly stejné povodně i pravidla. Události zápis hry nezachycuje.',
    unfinished: (played, rounds) => `nedohráno, po povodni ${played}/${rounds}`,
    inRounds: (mayor, rounds) =>
      `${mayor} (${rounds.length > 1 ? 'kola' : 'kolo'} ${rounds.join(', ')})`,
    scoreSheet: 'má jen zápis hry, bez zaznamenaných tahů. Otevřete ho v aplikaci.',
  },
});
