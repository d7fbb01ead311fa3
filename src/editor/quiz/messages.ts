import { defineMessages } from '../../common/language.ts';

// Tables may hold any of these labels in place of the word, so a label that has shipped must stay readable.

export const quizLabels = defineMessages('quiz.table', {
  en: { quiz: 'Quiz' },
  cs: { quiz: 'Kvíz' },
});

export const columnLabels = defineMessages('quiz.columns', {
  en: {
    idea: 'Idea',
    kind: 'Kind',
    question: 'Question',
    right: 'Right answer',
    wrong: 'Wrong answers',
    explanation: 'Explanation',
  },
  cs: {
    idea: 'Téma',
    kind: 'Druh',
    question: 'Otázka',
    right: 'Správná odpověď',
    wrong: 'Chybné odpovědi',
    explanation: 'Vysvětlení',
  },
});

export const kindLabels = defineMessages('quiz.kinds', {
  en: { choice: 'Choice', number: 'Number', open: 'Open' },
  cs: { choice: 'Výběr', number: 'Číslo', open: 'Otevřená' },
});

export const ideaLabels = defineMessages('quiz.ideas', {
  en: {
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
  cs: {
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
});

export const columnHints = defineMessages('quiz.hints', {
  en: {
    idea: 'A unit asks about the ideas that its parts show.',
    question: 'An idea’s first choice is voted on, and the next two make tickets A and B.',
    right: 'A number may have a margin, as in 26 ± 4. An open question has no answers.',
    wrong: 'For a choice: one to four, with | between them. Students get them shuffled.',
    explanation: 'Shown with the answer. For an open question, what earns its 2 points.',
  },
  cs: {
    idea: 'Výuka se ptá na témata, která její části ukazují.',
    question: 'O první výběrové otázce tématu se hlasuje, další dvě tvoří lístky A a B.',
    right: 'Číslo může mít toleranci, třeba 26 ± 4. Otevřená otázka odpovědi nemá.',
    wrong: 'U výběru: jedna až čtyři, oddělené znakem |. Žáci je dostanou zamíchané.',
    explanation: 'Ukáže se s řešením. U otevřené otázky říká, za co jsou 2 body.',
  },
});

export const quizProblems = defineMessages('quiz.problems', {
  en: {
    faults: {
      noAnswer: 'The question is not asked until it has a right answer.',
      choices:
        'The question is not asked until it has one to four wrong answers, with | between them.',
      same: 'The question is not asked while two of its answers are the same.',
      number: 'The question is not asked until its answer is a number, such as 26 or 26 ± 4.',
    },
  },
  cs: {
    faults: {
      noAnswer: 'Otázka se nepoužije, dokud nemá správnou odpověď.',
      choices: 'Otázka se nepoužije, dokud nemá jednu až čtyři chybné odpovědi oddělené znakem |.',
      same: 'Otázka se nepoužije, dokud má dvě stejné odpovědi.',
      number: 'Otázka se nepoužije, dokud odpovědí není číslo, třeba 26 nebo 26 ± 4.',
    },
  },
});
