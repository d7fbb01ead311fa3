import { expect } from 'chai';
import '../support/games.js';
import fc from 'fast-check';
import { importFiles } from '../../src/editor/import-files.ts';
import { listChanges } from '../../src/sheets/tables/changes.ts';
import { exportTable, exportWorkbook } from '../../src/sheets/tables/export-sheets.ts';
import { describeProblem } from '../../src/sheets/tables/problems.ts';
import { packsOf } from '../../src/editor/pack.record.ts';
import { writeCsv } from '../../src/sheets/write-csv.ts';
import { writeXlsx } from '../../src/sheets/write-xlsx.ts';
import { packFormat } from '../../src/games/inundo/pack/tables/pack-format.ts';
import { mapTables } from '../../src/sheets/tables/format.ts';
import { TABLES } from '../../src/games/inundo/pack/tables/tables.ts';
import { validTables } from '../games/inundo/pack/arbitraries.js';

const standard = packsOf({}).load('standard').tables;
const empty = { ...mapTables(packFormat, () => []), quiz: standard.quiz };
const language = fc.constantFrom('cs', 'en');

// As data URLs, since the test server would re-encode a text file as UTF-8.
const FIXTURES = import.meta.glob('../fixtures/{tables/ok-*,libreoffice/*,formats/v1/pack.*}', {
  query: '?url&inline',
  import: 'default',
});

async function fixture(path) {
  const response = await fetch(await FIXTURES[`../fixtures/${path}`]());
  return new File([await response.blob()], path);
}

const importOne = (content, name = 'table.csv') =>
  importFiles([new File([content], name)], { base: standard });
const importRows = (rows, name) => importOne(writeCsv(rows, 'cs'), name);
const linesOf = ({ problems }) =>
  problems.map((problem) => `${problem.severity}: ${describeProblem(problem, 'en')}`);
const rowsOf = (table) => exportTable(standard, TABLES[table], 'cs').rows.map((row) => [...row]);

describe('tables as teachers lay them out', () => {
  const [header, ...floods] = rowsOf('floods');
  const layouts = {
    'rows and columns in another order': [header, ...floods.toReversed()].map((row) =>
      row.toReversed(),
    ),
    'shouted headers with no accents': [
      header.map((name) => ` ${name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase()} `),
      ...floods,
    ],
    'decomposed accents': [header, ...floods].map((row) =>
      row.map((cell) => String(cell).normalize('NFD')),
    ),
    'a dash for nothing, and decimal commas': [
      header,
      ...floods.map(([year, die, ...rest]) => [
        year,
        `${die},0`,
        ...rest.map((cell) => cell || '–'),
      ]),
    ],
    'years as headings, each with its own header': floods.flatMap(([year, ...rest]) => [
      ...(rest[0] === 1 ? [header, [`Rok ${year}`]] : []),
      ['', ...rest],
    ]),
    'a header of two rows': [
      ['Rok', 'Kostka', '', '', 'Zdroj vody'],
      ['', '', ...header.slice(2)],
      ...floods,
    ],
    'a margin, a title and a spare column': [
      ['Povodně pro 2.B'],
      [],
      ['', ...header, 'Poznámka'],
      ...floods.map((row) => ['', ...row, 'ok']),
    ],
    'a total and a footnote': [header, ...floods, ['Celkem', 63], ['Podle naší krabice']],
    'only some columns': [header, ...floods].map((row) => [...row.slice(0, 2), ...row.slice(4, 9)]),
  };
  for (const [name, rows] of Object.entries(layouts)) {
    it(name, async () => {
      const imported = await importRows(rows);
      expect(linesOf(imported).filter((line) => line.startsWith('error'))).to.eql([]);
      expect(imported.tables).to.eql(standard);
    });
  }

  it('lists every problem at once, by the rows that a spreadsheet shows', async () => {
    const wrong = floods
      .with(0, floods[0].with(4, 'A 9'))
      .with(17, floods[17].with(8, '1.5.'))
      .toSpliced(9, 1);
    const { problems, pack } = await importRows([['Title'], [], header, ...wrong.toReversed()]);
    expect(problems.map(({ table, row, column }) => [table.name, row, column])).to.eql([
      ['floods', 20, 'river'],
      ['floods', 4, 'forest'],
      ['floods', undefined, undefined],
    ]);
    expect(pack).to.equal(undefined);
  });

  it('says so when a source’s header is misspelt', async () => {
    expect(linesOf(await importRows([header.with(4, 'Řka'), ...floods]))).to.eql([
      'warning: Floods, row 1: The column “Řka” is not part of the table and was left out.',
      'warning: Floods, River: The file has no such column, so these houses stay as they were.',
    ]);
  });

  it('knows cards with no id by their names', async () => {
    const [first] = standard.measures;
    const { tables } = await importRows([
      ['Název', 'Druh', 'Kolo', 'Cena'],
      [first.name_cs, first.kind, 1, 9],
      ['Naše tůň', 'ekologické', 1, 2],
    ]);
    expect(tables.measures).to.have.length(2);
    expect(tables.measures[0]).to.eql({ ...first, sets: '1', price: '9' });
    expect(tables.measures[1]).to.include({
      id: 'nase-tun',
      name_cs: 'Naše tůň',
      kind: 'ecological',
    });
  });

  it('tells tables with the same columns apart by their ids or name, and never guesses', async () => {
    for (const table of Object.keys(TABLES))
      expect((await importRows(rowsOf(table))).tables, table).to.eql(standard);
    const rows = [
      ['Název', 'Příběh', 'Účinky'],
      ['Sucho', '', 'gold -1'],
    ];
    expect((await importRows(rows, 'Naše zlé časy (2).csv')).tables.hardTimes).to.have.length(1);
    expect(linesOf(await importRows(rows))[0]).to.match(
      /^error: .*fit several tables \(Events, Advantages, Hard times\)/,
    );
  });

  it('changes only the listed cells when a pack extends another', async () => {
    const files = [
      new File(['id,name_en,extends\nmine,Mine,standard'], 'about.csv'),
      new File(['year,die,forest\n2,3,O'], 'floods.csv'),
    ];
    const { tables, pack } = await importFiles(files, { base: empty });
    expect(
      listChanges(packFormat, standard, tables).map(({ table, columns }) => [table.name, columns]),
    ).to.eql([
      ['floods', ['forest']],
      ['about', ['id', 'name_en']],
    ]);
    expect(pack.id).to.equal('mine');
  });

  const refusals = {
    'No table was recognised': 'a,b\n1,2',
    'more cells than the header': 'year,die,river\n1,1,A 1-3, B 5',
    'Die: This column is missing': 'year,name,river\n1,Flood,A',
    'River: This column is there twice': 'year,die,river,Řeka\n1,1,A,B',
    'at most 200 rows': `name,price\n${'Levee,1\n'.repeat(201)}`,
    'the most is 1000 characters': `year,die,river\n1,1,${'A1,'.repeat(400).replaceAll(',', ' ')}`,
    'something other than a pack':
      '{"app":"inundo-classroom","type":"lesson","version":1,"data":{}}',
    'newer version': '{"app":"inundo-classroom","type":"pack","version":2,"data":{}}',
  };
  for (const [cause, content] of Object.entries(refusals)) {
    it(`refuses: ${cause}`, async () => {
      const imported = await importOne(content);
      expect(linesOf(imported).join('\n')).to.include(cause);
      expect(imported.pack).to.equal(undefined);
    });
  }
});

describe('round trips', () => {
  it('any pack comes back unchanged from its workbook and from its CSV files', () =>
    fc.assert(
      fc.asyncProperty(validTables, language, async (own, spoken) => {
        const tables = { ...own, quiz: standard.quiz.slice(1) };
        const sheets = exportWorkbook(packsOf({}).format, tables, spoken);
        expect((await importOne(await writeXlsx(sheets), 'pack.xlsx')).tables).to.eql(tables);
        const files = sheets
          .slice(0, -1)
          .map(({ name, rows }) => new File([writeCsv(rows, spoken)], `${name}.csv`));
        expect((await importFiles(files, { base: standard })).tables).to.eql(tables);
      }),
      { seed: 1, numRuns: 20, endOnFailure: true },
    ));

  const saved = [
    'formats/v1/pack.inundo.json',
    'formats/v1/pack.xlsx',
    'libreoffice/workbook.xlsx',
    'libreoffice/measures-windows-1250.csv',
    'libreoffice/measures-from-csv.xlsx',
  ];
  for (const path of saved) {
    it(`${path} opens unchanged`, async () => {
      const { tables } = JSON.parse(await (await fixture(saved[0])).text()).data;
      const imported = await importFiles([await fixture(path)], {
        base: path.includes('measures') ? { ...empty, ...tables, measures: [] } : empty,
      });
      expect(imported.tables).to.eql({ ...tables, quiz: standard.quiz });
      expect(imported.pack.measures[0].name).to.eql({ cs: '=1+1', en: '<b>Levee</b> & "wall"' });
    });
  }
});

describe('damaged files', () => {
  const cuts = fc.array(
    fc.tuple(
      fc.nat(),
      fc.nat(20),
      fc.oneof(
        fc.uint8Array({ maxLength: 4 }),
        fc.constantFrom(...'",;\n-').map((sign) => [sign.charCodeAt(0)]),
      ),
    ),
    { maxLength: 5 },
  );
  const runs = {
    'tables/ok-clean.csv': 300,
    'tables/ok-unicode-text.txt': 100,
    'libreoffice/measures-from-csv.xlsx': 100,
    'formats/v1/pack.inundo.json': 50,
  };
  for (const [path, numRuns] of Object.entries(runs)) {
    it(`${path}, however mangled, gives a pack or an error`, async () => {
      const whole = [...new Uint8Array(await (await fixture(path)).arrayBuffer())];
      const answers = async (edits) => {
        const bytes = edits.reduce(
          (all, [at, length, added]) => all.toSpliced(at % all.length, length, ...added),
          whole,
        );
        const { pack, problems } = await importOne(Uint8Array.from(bytes));
        return Boolean(pack) !== problems.some(({ severity }) => severity === 'error');
      };
      await fc.assert(fc.asyncProperty(cuts, answers), { seed: 2, numRuns });
    });
  }
});
