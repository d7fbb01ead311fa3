import { expect } from 'chai';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parseBlock, printBlock } from '../../src/sheets/clipboard.ts';
import { decodeText } from '../../src/sheets/decode.ts';
import { describeSheetProblem } from '../../src/sheets/messages.ts';
import { readSheets } from '../../src/sheets/read-sheets.ts';
import { NO_RESULT } from '../../src/sheets/sheet.ts';
import { writeCsv } from '../../src/sheets/write-csv.ts';
import { writeXlsx } from '../../src/sheets/write-xlsx.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const rateByHeader = (rows) => rows[0]?.filter((cell) => /^[abc]$/.test(cell)).length ?? 0;
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const read = (content) =>
  readSheets('file', typeof content === 'string' ? strToU8(content) : content, rateByHeader);
const rowsOf = async (content) => (await read(content)).value[0].rows;

async function workbook(rows, editSheet = (xml) => xml) {
  const files = unzipSync(await bytesOf(await writeXlsx([{ name: 'One', rows }])));
  return zipSync({ ...files, [SHEET]: strToU8(editSheet(strFromU8(files[SHEET]))) });
}

/** A workbook of two tabs, with its parts edited by path. */
async function editedWorkbook(edits) {
  const sheets = ['One', 'Two'].map((name) => ({ name, rows: [[name]] }));
  const files = unzipSync(await bytesOf(await writeXlsx(sheets)));
  for (const [path, edit] of Object.entries(edits))
    files[path] = strToU8(edit(strFromU8(files[path])));
  return zipSync(files);
}

const awkwardText = fc
  .string({ unit: fc.constantFrom(...`=+-@'",;<>&ř1 x`), minLength: 1 })
  .map((text) => `${text.trim()}.`);
const awkwardRows = fc.array(fc.tuple(awkwardText, awkwardText, awkwardText), {
  minLength: 1,
  maxLength: 4,
});

describe('encodings', () => {
  const TEXT = 'a;b\nprůtrž mračen nad Žďárem;voda se valí z polí na náves a pod kostel';
  const LETTERS = 'ůžčŽďáí';
  const inCodePage = (hex) =>
    Uint8Array.from(TEXT, (letter) =>
      LETTERS.includes(letter)
        ? parseInt(hex.split(' ')[LETTERS.indexOf(letter)], 16)
        : letter.charCodeAt(0),
    );
  const inUtf16 = (text, order) =>
    Uint8Array.from(
      [...text].flatMap((letter) => order.map((shift) => letter.charCodeAt(0) >> shift)),
    );

  const readable = {
    'UTF-8': strToU8(TEXT),
    'windows-1250': inCodePage('f9 9e e8 8e ef e1 ed'),
    'ISO 8859-2': inCodePage('f9 be e8 ae ef e1 ed'),
    'UTF-16': inUtf16(`\uFEFF${TEXT}`, [0, 8]),
    'big-endian UTF-16': inUtf16(`\uFEFF${TEXT}`, [8, 0]),
  };
  for (const [name, bytes] of Object.entries(readable))
    it(`reads ${name}`, async () => expect(await decodeText(bytes)).to.equal(TEXT));

  const others = {
    'code page 852': inCodePage('85 a7 9f a6 d4 a0 a1'),
    'Mac Central European': inCodePage('f3 ec 8b eb 93 87 92'),
    'UTF-16 with no mark': inUtf16(TEXT, [0, 8]),
    'UTF-8 with a line in a code page': Uint8Array.of(...strToU8(TEXT), ...readable['ISO 8859-2']),
  };
  for (const [name, bytes] of Object.entries(others)) {
    it(`says how to save ${name}`, async () => {
      expect(describeSheetProblem((await read(bytes)).error).en).to.include('XLSX or CSV UTF-8');
    });
  }
});

describe('CSV', () => {
  for (const text of [
    'a;b\r1,2,3;x',
    'a|b\n1,2,3|x\n\n',
    'a\tb\r\n1,2,3\tx',
    'a,b\n "1,2,3",x',
    'sep=;\na;b\n1,2,3;x',
  ]) {
    it(`reads ${JSON.stringify(text)}`, async () => {
      expect(await rowsOf(text)).to.eql([
        ['a', 'b'],
        ['1,2,3', 'x'],
      ]);
    });
  }

  it('is written as Excel opens it, with text guarded and numbers not', async () => {
    const written = async (language) =>
      new TextDecoder('utf-8', { ignoreBOM: true }).decode(
        await bytesOf(writeCsv([['=1+1', -1.5, null, 'ř']], language)),
      );
    expect(await written('cs')).to.equal("\uFEFF'=1+1;-1,5;;ř\r\n");
    expect(await written('en')).to.equal("\uFEFF'=1+1,-1.5,,ř\r\n");
  });

  it('reads back any text', () =>
    fc.assert(
      fc.asyncProperty(awkwardRows, fc.constantFrom('cs', 'en'), async (body, language) => {
        const rows = [['a', 'b', 'c'], ...body];
        expect(await rowsOf(await bytesOf(writeCsv(rows, language)))).to.eql(rows);
      }),
      { seed: 1 },
    ));
});

describe('XLSX', () => {
  it('reads back any text, and never holds a formula', () =>
    fc.assert(
      fc.asyncProperty(awkwardRows, async (rows) => {
        const bytes = await workbook(rows);
        expect(strFromU8(unzipSync(bytes)[SHEET])).not.to.match(/<f[ >]/);
        expect(await rowsOf(bytes)).to.eql(rows);
      }),
      { seed: 2, numRuns: 25 },
    ));

  it('gives every tab a name that Excel accepts', async () => {
    const sheets = ['2.B: a/b', '2.B: A/B', ''].map((name) => ({ name, rows: [['x']] }));
    const { value } = await read(await bytesOf(await writeXlsx(sheets)));
    expect(value.map(({ name }) => name)).to.eql(['2.B  a b', '2 2.B  A B', '3']);
  });

  const append =
    (rows, after = '') =>
    (xml) =>
      xml.replace('</sheetData>', `${rows}</sheetData>${after}`);

  it('repeats a merged cell in each of its rows', async () => {
    const merge = append('', '<mergeCells><mergeCell ref="A1:A2"/></mergeCells>');
    expect(
      await rowsOf(
        await workbook(
          [
            ['P', 1],
            [null, 2],
          ],
          merge,
        ),
      ),
    ).to.eql([
      ['P', '1'],
      ['P', '2'],
    ]);
  });

  it('keeps an error, and ignores cells that are only formatted', async () => {
    const extra = append(
      '<row r="2"><c r="A2" t="e"><v>#REF!</v></c></row><row r="1048576"><c r="XFD1048576" s="0"/></row>',
    );
    expect(await rowsOf(await workbook([['a']], extra))).to.eql([['a'], ['#REF!']]);
  });

  it('reads the tabs around one that holds a chart', async () => {
    const bytes = await editedWorkbook({
      'xl/_rels/workbook.xml.rels': (xml) =>
        xml.replace(/<Relationship [^>]*sheet1\.xml[^>]*>/, (tag) =>
          tag.replaceAll('worksheet', 'chartsheet'),
        ),
    });
    expect((await read(bytes)).value).to.eql([
      { name: 'One', rows: [] },
      { name: 'Two', rows: [['Two']] },
    ]);
  });

  const formulas = {
    '><f>1+1</f>': NO_RESULT,
    '><f>1+1</f><v></v>': NO_RESULT,
    '><f t="shared" si="0"/><v/>': NO_RESULT,
    ' t="str"><f>A1</f>': NO_RESULT,
    ' t="str"><f>""</f><v></v>': '',
    '><f>1-1</f><v>0</v>': '0',
  };
  const inSecondRow = (cell) =>
    append(`<row r="2"><c r="A2"${cell}</c><c r="B2"><v>1</v></c></row>`);
  for (const [cell, text] of Object.entries(formulas)) {
    it(`reads the formula <c${cell} as "${text}"`, async () => {
      expect((await rowsOf(await workbook([['a']], inSecondRow(cell))))[1]).to.eql([text, '1']);
    });
  }

  it('distrusts a 0 in a workbook that was never calculated', async () => {
    const bytes = await editedWorkbook({
      [SHEET]: inSecondRow('><f>1+1</f><v>0</v>'),
      'xl/workbook.xml': (xml) => xml.replace('</sheets>', '$&<calcPr fullCalcOnLoad="1"/>'),
    });
    expect((await rowsOf(bytes))[1]).to.eql([NO_RESULT, '1']);
  });

  it('refuses far cells that add up over the tabs', async () => {
    const far = append('<row r="2000"><c r="GR2000"><v>1</v></c></row>');
    const bytes = await editedWorkbook({ [SHEET]: far, 'xl/worksheets/sheet2.xml': far });
    expect((await read(bytes)).error).to.eql({ code: 'cells' });
  });

  it('refuses markup that would stall the parser', async () => {
    for (const markup of [
      '<c '.repeat(100_000),
      `<c${' '.repeat(500_000)}>`,
      "<c a='>".repeat(50_000),
    ]) {
      expect((await read(await workbook([['a']], append(markup)))).error).to.eql({
        code: 'damaged',
      });
    }
  });

  it('refuses a value far outside any table', async () => {
    const far = append('<row r="1048576"><c r="A1048576"><v>1</v></c></row>');
    expect((await read(await workbook([['a']], far))).error).to.eql({ code: 'rows' });
  });
});

describe('refusals', () => {
  const cases = {
    empty: () => ' \n;;\n',
    fileBytes: () => new Uint8Array(5_000_001),
    unpackedBytes: () => zipSync({ [SHEET]: new Uint8Array(21_000_000) }, { level: 1 }),
    rows: () => 'a,b\n'.repeat(2001),
    columns: () => 'a,'.repeat(201),
    oldExcel: () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1),
    openDocument: () =>
      zipSync(
        { mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet') },
        { level: 0 },
      ),
    binaryExcel: () => zipSync({ 'xl/workbook.bin': strToU8('x') }),
    numbers: () => zipSync({ 'Index/Document.iwa': strToU8('x') }),
    notATable: () => '%PDF-1.7',
    damaged: async () => (await workbook([['a']])).slice(0, 300),
    openQuote: () => 'a,b\n"1,2\n3,4',
  };
  for (const [code, make] of Object.entries(cases)) {
    it(code, async () => expect((await read(await make())).error.code).to.equal(code));
  }
});

describe('the clipboard', () => {
  it('reads a block from a spreadsheet', () => {
    expect(parseBlock('1\t"two\nlines"\r\n\t4\r\n')).to.eql([
      ['1', 'two\nlines'],
      ['', '4'],
    ]);
    expect(parseBlock('"Big" flood\tx')).to.eql([['"Big" flood', 'x']]);
  });

  it('reads back what it copied', () => {
    fc.assert(
      fc.property(awkwardRows, (rows) => void expect(parseBlock(printBlock(rows))).to.eql(rows)),
      { seed: 3 },
    );
  });
});
