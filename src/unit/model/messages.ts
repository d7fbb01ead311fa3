import { defineMessages } from '../../common/language.ts';

export const questionMessages = defineMessages('unit.questions', {
  en: {
    columns: {
      idea: 'Idea',
      kind: 'Kind',
      question: 'Question',
      answers: 'Answers',
      explanation: 'Explanation',
    },
    kinds: { choice: 'Choice', number: 'Number', open: 'Open' },
    ideas: {
      sources: 'Where floods come from',
      levee: 'Levees',
      neighbours: 'Neighbours',
      landscape: 'Forests and wetlands',
      dam: 'Dams',
      chance: 'The hundred-year flood',
      exposure: 'What makes damage',
      luck: 'Planning and luck',
      warning: 'Warnings',
    },
    faults: {
      noText: 'The question has no text.',
      choices:
        'A choice needs 2 to 5 answers, the right one first. In a table, put | between them.',
      number: 'The answer must be a number, such as 26 or 26 ± 4.',
    },
    noColumn: (name: string) => `The table has no column “${name}”.`,
    inRow: (row: number, problem: string) => `Row ${row}: ${problem}`,
    unknown: (typed: string, names: string[]) => `“${typed}” is none of: ${names.join(', ')}.`,
    surplus: 'There are more cells than headings.',
    twice: 'This question is there twice.',
    tooLong: (most: number) => `A cell has more than ${most} characters.`,
    tooMany: (most: number) => `There are more than ${most} questions.`,
    none: 'The table has no questions.',
  },
  cs: {
    columns: {
      idea: 'Téma',
      kind: 'Druh',
      question: 'Otázka',
      answers: 'Odpovědi',
      explanation: 'Vysvětlení',
    },
    kinds: { choice: 'Výběr', number: 'Číslo', open: 'Otevřená' },
    ideas: {
      sources: 'Odkud voda přijde',
      levee: 'Hráze',
      neighbours: 'Sousedé',
      landscape: 'Lesy a mokřady',
      dam: 'Přehrady',
      chance: 'Stoletá voda',
      exposure: 'Z čeho vzniká škoda',
      luck: 'Plán a štěstí',
      warning: 'Výstraha',
    },
    faults: {
      noText: 'Otázka nemá text.',
      choices:
        'Výběr potřebuje 2 až 5 odpovědí, správnou jako první. V tabulce je oddělte znakem |.',
      number: 'Odpovědí musí být číslo, třeba 26 nebo 26 ± 4.',
    },
    noColumn: (name) => `V tabulce chybí sloupec „${name}“.`,
    inRow: (row, problem) => `Řádek ${row}: ${problem}`,
    unknown: (typed, names) => `„${typed}“ není žádná z možností: ${names.join(', ')}.`,
    surplus: 'Buněk je víc než nadpisů.',
    twice: 'Tato otázka je v tabulce dvakrát.',
    tooLong: (most) => `Buňka má víc než ${most} znaků.`,
    tooMany: (most) => `Otázek je víc než ${most}.`,
    none: 'V tabulce nejsou žádné otázky.',
  },
});
