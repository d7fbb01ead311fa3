import { countCs, countEn, defineMessages } from '../../common/language.ts';
import { tidy } from '../../common/text.ts';

const QUOTED_LENGTH = 40;

export function clip(typed: string): string {
  const text = tidy(typed);
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

/** What was typed, in each language’s quotation marks. */
export const en = (text: string): string => `“${clip(text)}”`;
export const cs = (text: string): string => `„${clip(text)}“`;

export const problemMessages = defineMessages('tables.problem', {
  en: {
    required: 'This cell must be filled in.',
    nameless: 'Fill this in, in at least one language.',
    notWhole: (text: string, min: number, max: number) =>
      `${en(text)} will not do; write a whole number from ${min} to ${max}.`,
    numbersDate: (text: string) =>
      `${en(text)} looks like numbers that the spreadsheet turned into a date or a decimal; separate them with spaces, as in 1 3.`,
    tooManyNumbers: (max: number) => `Write at most ${max} numbers.`,
    notAChoice: (text: string, choices: string) => `${en(text)} is not one of: ${choices}.`,
    tooLong: (max: number) => `This is too long; the most is ${max} characters.`,
    lostLetters: 'Some letters were lost when the file was saved. Save it as XLSX or CSV UTF-8.',
    formulaError: (text: string) => `The spreadsheet left the error ${clip(text)} in this cell.`,
    noResult:
      'This cell has a formula, but the file lacks its result. Open the file in a spreadsheet and save it again, or type the value.',
    badId: (text: string) => `${en(text)} cannot be an id; use letters, digits and hyphens.`,
    twice: (row: number) =>
      `Row ${row} is already for the same thing. Change or remove one of them.`,
    tooManyRows: (max: number) => `This table has at most ${countEn(max, 'row', 'rows')}.`,
    missingRow: (name: string) => `The row for ${en(name)} is missing.`,
    unknownBase: (id: string, ids: string) => `${en(id)} is not a shipped pack. They are: ${ids}.`,
    noHeader: (columns: string) =>
      `No table was recognised. It needs a row of column names, such as ${columns}. Export a table to see them.`,
    whichTable: (tables: string) =>
      `These columns fit several tables (${tables}). Name the file or sheet after the one you mean.`,
    skippedSheet: (name: string) => `${en(name)} is not one of the pack’s tables and was left out.`,
    tableTwice: (name: string) => `${en(name)} holds this table a second time. Keep one of them.`,
    columnTwice: 'This column is there twice. Keep one of them.',
    missingColumn: 'This column is missing.',
    spareColumn: (name: string) =>
      `The column ${en(name)} is not part of the table and was left out.`,
    spareCells:
      'This row has more cells than the header. Put quotes around a cell that holds the separator.',
    skippedRow: (text: string) =>
      `${en(text)} looks like a heading, note or total, and was left out.`,
    notAPack: 'This file holds something other than a pack. Open it in the library.',
    otherGame: 'This pack is for another game. Import it from the list of packs.',
    badLink: 'This link is cut short or damaged. Ask for it again, or for the workbook.',
    newerLink: 'This link comes from a newer version of the app. Update the app and try again.',
    olderBase:
      'The link was made with a newer version of the shipped pack, so cards that its author left alone may differ. Update the app to get them right.',
    unreadable: 'The file does not exist, or cannot be read.',
    fileCount: (max: number) => `A pack’s folder holds 1 to ${max} CSV, TSV or XLSX files.`,
    otherSpreadsheet: 'This file was left out. To have it read, export it as XLSX.',
    inFile: (name: string, cause: string) => `${tidy(name)}: ${cause}`,
    row: (row: number) => `row ${row}`,
  },
  cs: {
    required: 'Tuto buňku je třeba vyplnit.',
    nameless: 'Vyplňte to aspoň v jednom jazyce.',
    notWhole: (text, min, max) =>
      `${cs(text)} sem nepatří; napište celé číslo od ${min} do ${max}.`,
    numbersDate: (text) =>
      `${cs(text)} vypadá jako čísla, ze kterých tabulkový program udělal datum nebo desetinné číslo; oddělte je mezerami, třeba 1 3.`,
    tooManyNumbers: (max) => `Napište nejvýše ${max} čísel.`,
    notAChoice: (text, choices) => `${cs(text)} není žádná z možností: ${choices}.`,
    tooLong: (max) => `Text je příliš dlouhý; vejde se nejvýše ${max} znaků.`,
    lostLetters:
      'Při ukládání souboru se ztratila některá písmena. Uložte ho jako XLSX nebo CSV UTF-8.',
    formulaError: (text) => `Tabulkový program nechal v této buňce chybu ${clip(text)}.`,
    noResult:
      'V buňce je vzorec, ale soubor neobsahuje jeho výsledek. Otevřete soubor v tabulkovém programu a znovu ho uložte, nebo hodnotu napište.',
    badId: (text) => `${cs(text)} nemůže být id; použijte písmena, číslice a pomlčky.`,
    twice: (row) => `Totéž už popisuje řádek ${row}. Jeden z nich změňte nebo odeberte.`,
    tooManyRows: (max) => `Tabulka může mít nejvýše ${countCs(max, 'řádek', 'řádky', 'řádků')}.`,
    missingRow: (name) => `Chybí řádek ${cs(name)}.`,
    unknownBase: (id, ids) => `${cs(id)} není vestavěný scénář. Na výběr jsou: ${ids}.`,
    noHeader: (columns) =>
      `Tabulku se nepodařilo poznat. Potřebuje řádek s názvy sloupců, třeba ${columns}. Uvidíte je, když si tabulku stáhnete.`,
    whichTable: (tables) =>
      `Tyto sloupce má více tabulek (${tables}). Pojmenujte soubor nebo list podle té, kterou myslíte.`,
    skippedSheet: (name) => `${cs(name)} není tabulka scénáře, a tak se nenačítá.`,
    tableTwice: (name) => `${cs(name)} obsahuje tuto tabulku podruhé. Ponechte jen jednu.`,
    columnTwice: 'Tento sloupec je v tabulce dvakrát. Ponechte jen jeden.',
    missingColumn: 'Tento sloupec chybí.',
    spareColumn: (name) => `Sloupec ${cs(name)} do tabulky nepatří, a tak se nenačítá.`,
    spareCells: 'Řádek má více buněk než záhlaví. Buňku, ve které je oddělovač, dejte do uvozovek.',
    skippedRow: (text) =>
      `${cs(text)} vypadá jako nadpis, poznámka nebo součet, a tak se nenačítá.`,
    notAPack: 'V tomto souboru je něco jiného než scénář. Otevřete ho v knihovně.',
    otherGame: 'Tento scénář patří k jiné hře. Načtěte ho v seznamu scénářů.',
    badLink: 'Odkaz je neúplný nebo poškozený. Požádejte o něj znovu, případně o sešit.',
    newerLink: 'Odkaz je z novější verze aplikace. Aktualizujte ji a zkuste to znovu.',
    olderBase:
      'Odkaz vznikl s novější verzí vestavěného scénáře, a tak se karty, které autor neměnil, mohou lišit. Pomůže aktualizace aplikace.',
    unreadable: 'Soubor neexistuje, nebo nejde přečíst.',
    fileCount: (max) => `Složka scénáře má obsahovat 1 až ${max} souborů CSV, TSV nebo XLSX.`,
    otherSpreadsheet: 'Tento soubor se nenačítá. Má-li se načíst, exportujte ho jako XLSX.',
    inFile: (name, cause) => `${tidy(name)}: ${cause}`,
    row: (row) => `řádek ${row}`,
  },
});

/** The columns that every game's tables have. */
export const commonLabels = defineMessages('tables.labels', {
  en: {
    id: 'Id',
    name: 'Name',
    description: 'Description',
    extends: 'Extends',
  },
  cs: {
    id: 'Id',
    name: 'Název',
    description: 'Popis',
    extends: 'Vychází z',
  },
});

export const commonHints = defineMessages('tables.hints', {
  en: {
    id: 'Tells the rows apart. Leave it as it is; a new card needs none.',
    name: 'One language is enough.',
    description: 'Shown when a lesson is set up.',
    extends: 'Leave it empty. With a shipped pack’s id, the tables list only what differs from it.',
  },
  cs: {
    id: 'Rozlišuje řádky. Neměňte ho; nová karta ho mít nemusí.',
    name: 'Stačí jeden jazyk.',
    description: 'Zobrazí se při přípravě hodiny.',
    extends: 'Nechte prázdné. S id vestavěného scénáře uvádějí tabulky jen to, co se od něj liší.',
  },
});

export const sheetNames = defineMessages('tables.sheetNames', {
  en: { about: 'About', guide: 'Guide' },
  cs: { about: 'O scénáři', guide: 'Nápověda' },
});

export const guideHeader = defineMessages('tables.guideHeader', {
  en: ['Sheet', 'Column', 'What to write', 'Choices'],
  cs: ['List', 'Sloupec', 'Co napsat', 'Možnosti'],
});

export const answerLabels = defineMessages('tables.answerLabels', {
  en: { yes: 'Yes', no: 'No' },
  cs: { yes: 'Ano', no: 'Ne' },
});

export const languageLabels = defineMessages('tables.languageLabels', {
  en: { cs: 'Czech', en: 'English' },
  cs: { cs: 'česky', en: 'anglicky' },
});
