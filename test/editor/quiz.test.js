import { expect } from 'chai';
import '../support/games.js';
import { importFiles } from '../../src/editor/import-files.ts';
import { printPackLink, readPackLink } from '../../src/editor/pack-link.ts';
import { checkDraft, loadPacks, recordKind } from '../../src/editor/pack.record.ts';
import { QUIZ, questionsIn } from '../../src/editor/quiz/table.ts';
import { stampOf } from '../../src/lesson/codes/fingerprints.ts';
import { withCells } from '../../src/sheets/tables/changes.ts';
import { exportWorkbook } from '../../src/sheets/tables/export-sheets.ts';
import { describeProblem } from '../../src/sheets/tables/problems.ts';
import { writeXlsx } from '../../src/sheets/write-xlsx.ts';

const packs = await loadPacks('inundo');
const { tables, pack } = packs.load('standard');
const edited = withCells(tables, QUIZ, 0, { right_en: 'Within minutes' });
const importText = (content) => importFiles([new File([content], 'table.csv')]);

describe('a pack’s quiz', () => {
  it('is no part of what a lesson, a table or a phone gets', () => {
    expect(checkDraft({ tables: edited })).to.deep.include({ pack, problems: [] });
  });

  it('travels in the workbook and the link', async () => {
    const workbook = await writeXlsx(exportWorkbook(packs.format, edited, 'cs'));
    expect((await importText(workbook)).tables).to.eql(edited);
    const link = printPackLink({ origin: 'standard', tables: edited }).split('/').slice(2);
    expect(await readPackLink(...link)).to.deep.include({ tables: edited, problems: [] });
  });

  it('keeps the shipped rows, since links hold differences from them', () => {
    expect(stampOf(tables.quiz)).to.equal(-1877459513);
  });

  it('is the shipped one in a pack that was stored without it, and stays empty if emptied', () => {
    const read = (quiz) =>
      recordKind.read({
        id: 'a',
        name: 'A',
        updatedAt: 1,
        origin: 'standard',
        tables: { ...tables, quiz },
      });
    expect([undefined, []].map((quiz) => read(quiz).value.tables.quiz)).to.eql([tables.quiz, []]);
  });

  it('is read as a teacher types it, in one language and without ids', async () => {
    const imported = await importText(
      'Téma;Typ;Otázka;Odpověď;Špatné odpovědi\npřehrady;výběr;Proč?;Proto;"Jen tak\nNevím|"',
    );
    expect(questionsIn(imported.tables, 'en')).to.eql([
      {
        id: 'proc',
        idea: 'dam',
        kind: 'choice',
        text: 'Proč?',
        answers: ['Proto', 'Jen tak', 'Nevím'],
        why: '',
      },
    ]);
  });

  it('leaves a table of only ids and questions to the debrief', async () => {
    const imported = await importText('id,Question\nhardest-moment,Why?');
    expect([imported.tables.quiz, imported.pack.questions[0].text.en]).to.eql([
      tables.quiz,
      'Why?',
    ]);
  });

  const UNASKED = [
    ['rain,choice,Why?,a,b', '“rain” is not one of'],
    ['dam,choice,Why?,,b', 'until it has a right answer'],
    ['dam,choice,Why?,a,', 'one to four wrong answers'],
    ['dam,choice,Why?,a,b|c|d|e|f', 'one to four wrong answers'],
    ['dam,choice,Why?,a,b|a', 'two of its answers are the same'],
    ['dam,number,How many?,many,', 'until its answer is a number'],
  ];
  for (const [row, cause] of UNASKED)
    it(`says why it will not ask ${row}`, async () => {
      const imported = await importText(`Idea,Kind,Question,Right answer,Wrong answers\n${row}`);
      expect(questionsIn(imported.tables, 'en')).to.eql([]);
      expect(imported.problems.map((each) => describeProblem(each, 'en')).join())
        .to.include('Quiz, row 2')
        .and.include(cause);
    });
});
