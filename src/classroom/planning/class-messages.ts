import { countCs, countEn, defineMessages } from '../../common/language.ts';

function span(least: number, most: number): string {
  return least === most ? '' : `${least}–`;
}

export const classMessages = defineMessages('classroom.class', {
  en: {
    planTitle: 'Plan a lesson',
    game: 'Game',
    guide: 'Teacher’s guide',
    className: 'Class',
    classExample: 'such as 2B',
    lessonName: (date: string) => `Lesson, ${date}`,
    students: 'Students',
    time: 'How much time?',
    presets: { single: 'One lesson', double: 'Double lesson', two: 'Two separate lessons' },
    minutes: 'Minutes in a lesson',
    equipment: 'What do you have?',
    noRelay: 'No relay answers. Give its address, or choose other equipment.',
    equipments: {
      screen: { label: 'One screen', hint: 'a projector or board' },
      devices: { label: 'Tablets or laptops', hint: 'one for each table' },
      box: { label: 'The boxed game', hint: 'the app keeps score' },
      paper: { label: 'A printer', hint: 'play on paper' },
      phones: { label: 'Phones', hint: 'one for each group, with a projector' },
    },
    sets: { devices: 'Devices', box: 'Boxes', paper: 'Printed sets, at most' },
    firstTime: { label: 'The class plays for the first time' },
    names: 'Names (optional)',
    namesHint:
      'Paste a list, one name to a line, and they are dealt into groups. They stay on this device.',
    namesRead: (count: number) => `${countEn(count, 'name', 'names')}:`,
    namesSkipped: 'Not taken for names:',
    namesSurplus: (most: number) => `A lesson holds ${most} names at most. These are left out:`,
    proposal: 'The plan',
    seating: (tables: number, groups: number, least: number, most: number) =>
      `${countEn(tables, 'table', 'tables')} · ${countEn(groups, 'group', 'groups')} of ${span(least, most)}${most}`,
    largeGroups: 'The groups are large. Print role slips, so that everyone has a job.',
    tables: 'Tables',
    groups: 'Groups in all',
    create: 'Create the lesson',
    copy: 'Copy for the next class',
    copyName: (name: string) => `${name} (copy)`,
    copyHint:
      'The copy has the same pack, settings, timetable and planned tables, and none of the moves or names.',
    sameFloods: {
      label: 'The same floods and events',
      hint: 'Then the classes can be compared, but the first can tell the second what is coming.',
    },
  },
  cs: {
    planTitle: 'Plán hodiny',
    game: 'Hra',
    guide: 'Průvodce pro učitele',
    className: 'Třída',
    classExample: 'například 2.B',
    lessonName: (date) => `Hodina ${date}`,
    students: 'Počet žáků',
    time: 'Kolik máte času?',
    presets: { single: 'Jedna hodina', double: 'Dvouhodinovka', two: 'Dvě hodiny zvlášť' },
    minutes: 'Délka hodiny v minutách',
    equipment: 'Co máte po ruce?',
    noRelay: 'Spojovací server neodpovídá. Zadejte jeho adresu, nebo zvolte jiné vybavení.',
    equipments: {
      screen: { label: 'Jednu obrazovku', hint: 'projektor nebo tabuli' },
      devices: { label: 'Tablety či notebooky', hint: 'jeden na každý stůl' },
      box: { label: 'Deskovou hru', hint: 'aplikace vede zápis' },
      paper: { label: 'Tiskárnu', hint: 'hraje se na papíře' },
      phones: { label: 'Telefony', hint: 'jeden do každé skupiny, k tomu projektor' },
    },
    sets: { devices: 'Počet zařízení', box: 'Počet krabic', paper: 'Nejvyšší počet sad' },
    firstTime: { label: 'Třída hraje poprvé' },
    names: 'Jména (nepovinné)',
    namesHint:
      'Vložte seznam, co řádek, to jméno, a žáci se rozlosují do skupin. Jména zůstanou v tomto zařízení.',
    namesRead: (count) => `${countCs(count, 'jméno', 'jména', 'jmen')}:`,
    namesSkipped: 'Mezi jména se nepočítá:',
    namesSurplus: (most) => `Do hodiny se vejde nejvýše ${most} jmen. Tato zůstanou stranou:`,
    proposal: 'Návrh hodiny',
    seating: (tables, groups, least, most) =>
      `${countCs(tables, 'stůl', 'stoly', 'stolů')} · ${countCs(groups, 'skupina', 'skupiny', 'skupin')} po ${span(least, most)}${countCs(most, 'žákovi', 'žácích', 'žácích')}`,
    largeGroups: 'Skupiny jsou velké. Vytiskněte lístky s rolemi, ať má každý svůj úkol.',
    tables: 'Stoly',
    groups: 'Skupin celkem',
    create: 'Vytvořit hodinu',
    copy: 'Zkopírovat pro další třídu',
    copyName: (name) => `${name} (kopie)`,
    copyHint:
      'Kopie má stejný scénář, nastavení, časový plán i naplánované stoly, ale žádné tahy ani jména.',
    sameFloods: {
      label: 'Stejné povodně a události',
      hint: 'Třídy pak můžete porovnat, ale první může druhé prozradit, co přijde.',
    },
  },
});
