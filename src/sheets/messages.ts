import { defineMessages, inBothLanguages, inLanguage, type Text } from '../common/language.ts';
import { SHEET_LIMITS, type SheetProblem } from './sheet.ts';

const { sheets, rows, columns } = SHEET_LIMITS;
const fileMegabytes = SHEET_LIMITS.fileBytes / 1e6;
const unpackedMegabytes = SHEET_LIMITS.unpackedBytes / 1e6;

export const sheetMessages = defineMessages('sheets.sheet', {
  en: {
    fileBytes: `The file is too large; the most is ${fileMegabytes} MB.`,
    unpackedBytes: `The workbook is too large when unpacked; the most is ${unpackedMegabytes} MB.`,
    sheets: `The workbook has too many sheets; the most is ${sheets}.`,
    rows: `A sheet has too many rows; the most is ${rows}.`,
    columns: `A sheet has too many columns; the most is ${columns}.`,
    cells: 'The workbook’s sheets reach too far. Delete the cells that lie far from the tables.',
    empty: 'The file is empty.',
    notATable: 'This file cannot be read as a table. Save the table as XLSX or CSV UTF-8.',
    encoding: 'The letters in this file cannot be read reliably. Save it as XLSX or CSV UTF-8.',
    oldExcel: 'This is an old XLS file, or it has a password. Save it as XLSX with no password.',
    binaryExcel: 'XLSB files cannot be read. Save it as XLSX.',
    openDocument: 'ODS files cannot be read. Save it as XLSX.',
    numbers: 'Numbers files cannot be read. Export it as XLSX: File → Export To → Excel.',
    damaged: 'The file is damaged, or it is not a workbook.',
    openQuote: (row: number) =>
      `In row ${row}, a cell starts with a quotation mark but does not end with one.`,
  },
  cs: {
    fileBytes: `Soubor je příliš velký; smí mít nejvýše ${fileMegabytes} MB.`,
    unpackedBytes: `Sešit je po rozbalení příliš velký; smí mít nejvýše ${unpackedMegabytes} MB.`,
    sheets: `Sešit má příliš mnoho listů; smí jich mít nejvýše ${sheets}.`,
    rows: `List má příliš mnoho řádků; smí jich mít nejvýše ${rows}.`,
    columns: `List má příliš mnoho sloupců; smí jich mít nejvýše ${columns}.`,
    cells: 'Listy sešitu jsou příliš rozlehlé. Smažte buňky, které leží daleko od tabulek.',
    empty: 'Soubor je prázdný.',
    notATable: 'Soubor nejde načíst jako tabulku. Uložte ji jako XLSX nebo CSV UTF-8.',
    encoding: 'Písmena v souboru nejdou spolehlivě přečíst. Uložte ho jako XLSX nebo CSV UTF-8.',
    oldExcel: 'Jde o starý soubor XLS, nebo je chráněný heslem. Uložte ho jako XLSX bez hesla.',
    binaryExcel: 'Soubory XLSB načíst nejdou. Uložte sešit jako XLSX.',
    openDocument: 'Soubory ODS načíst nejdou. Uložte sešit jako XLSX.',
    numbers:
      'Soubory z Numbers načíst nejdou. Exportujte sešit jako XLSX: Soubor → Exportovat do → Excel.',
    damaged: 'Soubor je poškozený, nebo to není sešit.',
    openQuote: (row) => `Na řádku ${row} začíná buňka uvozovkou, ale nekončí jí.`,
  },
});

export function describeSheetProblem(problem: SheetProblem): Text {
  return inBothLanguages((language) =>
    problem.code === 'openQuote'
      ? inLanguage(sheetMessages, language).openQuote(problem.row)
      : inLanguage(sheetMessages, language)[problem.code],
  );
}
