import { newTable } from '../../../../src/lesson/lesson.ts';
import { DEFAULT_SETTINGS } from '../../../../src/games/inundo/rules/settings.ts';
import { orderedSetup, ScriptedGame } from './scripted-game.js';
import { card, houses, measure, text } from './tiny-pack.js';
import '../../../support/games.js';

// A lesson small enough to work out by hand. The tiny pack's floods reach 5, 10, 15, 20, 5 and 1
// houses, so four rounds are expected to flood 37⅓. With dice of 3, 4, 1 and 5:
//
//           marks   damage by round   no protection  measures  placement  luck  flooded
//   seat 0  row A   10  15  0  5           37⅓         −13⅓        0       +6     30
//   seat 1  row P   15  15  5  0           37⅓         −13⅓       +6⅔      +4⅓    35
export const DICE = [3, 4, 1, 5];

/** What users might type to break a page or a spreadsheet. */
export const TYPED = {
  village: '=1+1 <b>Žďár</b>',
  note: '</template><script>document.title = "run"</script>',
  reason: '@grass; "it is cheap"',
  student: 'Student Příliš-Dlouhý',
};

const question = (stage, essential = false) => ({
  id: stage.toLowerCase(),
  stage,
  essential,
  text: text(`A question on ${stage}?`),
  hint: text(`A hint on ${stage}.`),
});

const TABLES = {
  measures: [
    measure('levee', {
      price: 4,
      upkeep: 1,
      black: 2,
      capacity: [5],
      reach: { sources: ['river'], houses: [] },
      note: text('A larger flood overtops it.'),
    }),
    measure('meadow', { kind: 'ecological', capacity: [5], green: 3 }),
  ],
  events: [card('calm')],
  questions: [
    ...['feelings', 'happened', 'realWorld', 'whatIf', 'next'].map((stage) => question(stage)),
    question('why', true),
  ],
};

class RecordedGame extends ScriptedGame {
  moves = [];

  play(move) {
    this.moves.push(move);
    return super.play(move);
  }
}

function playRound(game, round) {
  if (round > 1) game.until('upkeep', round).play({ type: 'upkeep', seat: 0, pay: [0] });
  game.until('build', round);
  for (const [seat, row] of ['A', 'P'].entries()) {
    game.play({ type: 'build', seat, measures: round === 1 ? [seat] : [] });
    game.play({ type: 'protect', seat, houses: houses(row) });
  }
  game.play({ type: 'roll' });
}

function workedTable() {
  const choices = { villages: 2, short: true, dice: DICE };
  const game = new RecordedGame(TABLES, choices);
  game.play({ type: 'reflect', seat: 1, prediction: 12, reason: TYPED.reason });
  playRound(game, 1);
  playRound(game, 2);
  game.play({ type: 'note', text: TYPED.note });
  game.play({ type: 'adjust', seat: 0, gold: -2, tokens: 1 });
  playRound(game, 3);
  playRound(game, 4);
  game.until('over');
  const { pack } = game.state;
  const setup = orderedSetup(pack, choices);
  const seats = setup.seats.map((seat, index) => ({
    ...seat,
    name: ['Dam', TYPED.village][index],
  }));
  const table = {
    ...newTable('worked', { ...setup, seats }, game.moves),
    takebacks: [{ round: 3, revealed: 'flood' }],
    groups: [[TYPED.student], []],
  };
  return { pack, table };
}

/** Two villages that do nothing, and with sixes lose one house a round. */
function idleTable(dice) {
  const choices = { villages: 2, short: true, dice };
  const game = new RecordedGame(TABLES, choices).until('over');
  return newTable('idle', orderedSetup(game.state.pack, choices), game.moves);
}

/** With `idleDice`, the lesson has a second table. */
export function workedLesson({ idleDice, ...fields } = {}) {
  const { pack, table } = workedTable();
  return {
    id: 'worked',
    name: 'Worked',
    createdAt: 1,
    updatedAt: 1,
    code: 'test',
    pack,
    settings: DEFAULT_SETTINGS,
    tables: idleDice ? [table, idleTable(idleDice)] : [table],
    ...fields,
  };
}

export function asFile(lesson) {
  return { app: 'inundo-classroom', type: 'lesson', version: 1, data: lesson };
}
