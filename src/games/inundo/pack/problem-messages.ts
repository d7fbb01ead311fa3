import { countCs, countEn, defineMessages } from '../../../common/language.ts';
import { tidy } from '../../../common/text.ts';
import { goldCs, housesCs, housesEn } from './amounts.ts';

const QUOTED_LENGTH = 40;

function clip(typed: string): string {
  const text = tidy(typed);
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

const en = (text: string): string => `“${clip(text)}”`;
const cs = (text: string): string => `„${clip(text)}“`;

export const problemMessages = defineMessages('inundo.problem', {
  en: {
    unknownRow: (letter: string) => `There is no row ${letter}; rows are A–P.`,
    unknownHouse: (name: string) => `There is no house ${clip(name)}; each row has houses 1–5.`,
    housesDate: (text: string) =>
      `${en(text)} looks like a range that the spreadsheet turned into a date; write the row letter too, as in A 1-5.`,
    noRowLetter: (text: string) =>
      `${en(text)} names no row; write the row letter first, as in A 1-3.`,
    backwards: (text: string) => `The range ${en(text)} runs backwards.`,
    acrossRows: (text: string) => `The range ${en(text)} crosses rows; list each row on its own.`,
    andOrRow: (word: string) =>
      `${en(word)} could be a row or the Czech for “and”; separate the houses with commas.`,
    notHouses: (text: string) => `${en(text)} is not a list of houses. Write it like A 1-3, B 5.`,
    notRowLetters: (text: string) =>
      `${en(text)} is not a list of rows. Write letters from A to P.`,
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
    unknownEffect: (text: string) => `${en(text)} is not an effect.`,
    inEffect: (effect: string, cause: string) => `Effect ${en(effect)}: ${cause}`,
    effectAmount: (min: number, max: number) => `It needs a whole number from ${min} to ${max}.`,
    effectSpare: (text: string) => `It does not take ${en(text)}.`,
    effectOverflow: 'It needs a source and houses.',
    effectCondition: 'It cannot have this condition.',
    effectHolder: 'It cannot be on this kind of card.',
    tooManyEffects: (max: number) => `A card has at most ${max} effects.`,
    twice: (row: number) =>
      `Row ${row} is already for the same thing. Change or remove one of them.`,
    tooManyRows: (max: number) => `This table has at most ${countEn(max, 'row', 'rows')}.`,
    missingRow: (name: string) => `The row for ${en(name)} is missing.`,
    missingFlood: (year: number, die: number) => `Year ${year} has no flood for die ${die}.`,
    missingYear: (year: number, years: number) =>
      `Year ${year} has no floods, but the rules say that a game has ${years} years.`,
    spareYear: (year: number) => `The game ends before year ${year}, so its floods never come.`,
    dryFlood: 'This flood reaches no house.',
    shortTooLong: 'The short game cannot be longer than the full one.',
    villageKinds: 'There must be four villages, one of each kind.',
    villageNameTaken: (name: string) => `Another village is already called ${en(name)}.`,
    noEvents: 'There must be at least one event.',
    noMeasures: 'No measure is dealt in any round.',
    setTooLarge: (round: number, count: number, max: number) =>
      `Round ${round} deals ${count} measures; the most is ${max}.`,
    setShort: (round: number, count: number, needed: number) =>
      `Round ${round} deals ${countEn(count, 'measure', 'measures')}, but four villages take ${needed}.`,
    neverDealt: 'This measure is dealt in no round.',
    unaffordable: (gold: number) =>
      `Nobody may be able to afford this: a whole game’s subsidies come to ${gold} gold.`,
    useless: 'This measure protects nothing, and has no effect or points.',
    outlived: 'The measure ends before it reaches its last number of houses.',
    narrowReach: (count: number) =>
      `It reaches only ${housesEn(count)}, fewer than it can protect.`,
    emptyDeck: 'An event draws from this deck, but it is empty.',
    unknownBase: (id: string, ids: string) => `${en(id)} is not a shipped pack. They are: ${ids}.`,
    noHeader:
      'No table was recognised. It needs a row of column names, such as year, die, name, river. Export a table to see them.',
    whichTable: (tables: string) =>
      `These columns fit several tables (${tables}). Name the file or sheet after the one you mean.`,
    skippedSheet: (name: string) => `${en(name)} is not one of the pack’s tables and was left out.`,
    tableTwice: (name: string) => `${en(name)} holds this table a second time. Keep one of them.`,
    columnTwice: 'This column is there twice. Keep one of them.',
    missingColumn: 'This column is missing.',
    keptColumn: 'The file has no such column, so these houses stay as they were.',
    spareColumn: (name: string) =>
      `The column ${en(name)} is not part of the table and was left out.`,
    spareCells:
      'This row has more cells than the header. Put quotes around a cell that holds the separator.',
    skippedRow: (text: string) =>
      `${en(text)} looks like a heading, note or total, and was left out.`,
    notAPack: 'This file holds something other than a pack. Open it in the library.',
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
    unknownRow: (letter) => `Řada ${letter} neexistuje; řady jsou A–P.`,
    unknownHouse: (name) => `Dům ${clip(name)} neexistuje; každá řada má domy 1–5.`,
    housesDate: (text) =>
      `${cs(text)} vypadá jako rozsah, ze kterého tabulkový program udělal datum; napište i písmeno řady, třeba A 1-5.`,
    noRowLetter: (text) => `U ${cs(text)} chybí řada; napište nejdřív její písmeno, třeba A 1-3.`,
    backwards: (text) => `Rozsah ${cs(text)} je pozpátku.`,
    acrossRows: (text) => `Rozsah ${cs(text)} vede přes více řad; vypište každou řadu zvlášť.`,
    andOrRow: (word) => `${cs(word)} může být řada i spojka; oddělte domy čárkami.`,
    notHouses: (text) => `${cs(text)} není seznam domů. Pište třeba A 1-3, B 5.`,
    notRowLetters: (text) => `${cs(text)} není seznam řad. Pište písmena od A do P.`,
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
    unknownEffect: (text) => `Účinek ${cs(text)} neexistuje.`,
    inEffect: (effect, cause) => `Účinek ${cs(effect)}: ${cause}`,
    effectAmount: (min, max) => `Potřebuje celé číslo od ${min} do ${max}.`,
    effectSpare: (text) => `Nepatří k němu ${cs(text)}.`,
    effectOverflow: 'Potřebuje zdroj vody i domy.',
    effectCondition: 'Tuto podmínku mít nemůže.',
    effectHolder: 'Na tomto druhu karty být nemůže.',
    tooManyEffects: (max) => `Karta může mít nejvýše ${max} účinků.`,
    twice: (row) => `Totéž už popisuje řádek ${row}. Jeden z nich změňte nebo odeberte.`,
    tooManyRows: (max) => `Tabulka může mít nejvýše ${countCs(max, 'řádek', 'řádky', 'řádků')}.`,
    missingRow: (name) => `Chybí řádek ${cs(name)}.`,
    missingFlood: (year, die) => `V roce ${year} chybí povodeň pro hod ${die}.`,
    missingYear: (year, years) =>
      `Rok ${year} nemá žádné povodně, ale podle pravidel má hra ${countCs(years, 'rok', 'roky', 'let')}.`,
    spareYear: (year) => `Hra skončí před rokem ${year}, takže jeho povodně nikdy nepřijdou.`,
    dryFlood: 'Tato povodeň nezasáhne žádný dům.',
    shortTooLong: 'Krátká hra nemůže být delší než celá.',
    villageKinds: 'Obce musí být čtyři, od každého druhu jedna.',
    villageNameTaken: (name) => `Název ${cs(name)} už má jiná obec.`,
    noEvents: 'Ve scénáři musí být aspoň jedna událost.',
    noMeasures: 'V žádném kole se nenabízí žádné opatření.',
    setTooLarge: (round, count, max) =>
      `${round}. kolo nabízí ${count} opatření; nejvýše jich může být ${max}.`,
    setShort: (round, count, needed) =>
      `${round}. kolo nabízí ${count} opatření, ale čtyři obce si jich berou ${needed}.`,
    neverDealt: 'Toto opatření se nenabízí v žádném kole.',
    unaffordable: (gold) =>
      `Na tohle možná nikdo nenašetří: dotace za celou hru dají dohromady ${goldCs(gold)}.`,
    useless: 'Toto opatření nic nechrání a nemá žádný účinek ani body.',
    outlived: 'Opatření doslouží dřív, než dosáhne posledního počtu domů.',
    narrowReach: (count) =>
      `Dosáhne jen na ${housesCs(count)}, tedy na méně, než kolik může chránit.`,
    emptyDeck: 'Balíček je prázdný, ale některá událost z něj bere karty.',
    unknownBase: (id, ids) => `${cs(id)} není vestavěný scénář. Na výběr jsou: ${ids}.`,
    noHeader:
      'Tabulku se nepodařilo poznat. Potřebuje řádek s názvy sloupců, třeba Rok, Kostka, Název, Řeka. Uvidíte je, když si tabulku stáhnete.',
    whichTable: (tables) =>
      `Tyto sloupce má více tabulek (${tables}). Pojmenujte soubor nebo list podle té, kterou myslíte.`,
    skippedSheet: (name) => `${cs(name)} není tabulka scénáře, a tak se nenačítá.`,
    tableTwice: (name) => `${cs(name)} obsahuje tuto tabulku podruhé. Ponechte jen jednu.`,
    columnTwice: 'Tento sloupec je v tabulce dvakrát. Ponechte jen jeden.',
    missingColumn: 'Tento sloupec chybí.',
    keptColumn: 'Tento sloupec v souboru není, a tak jeho domy zůstávají beze změny.',
    spareColumn: (name) => `Sloupec ${cs(name)} do tabulky nepatří, a tak se nenačítá.`,
    spareCells: 'Řádek má více buněk než záhlaví. Buňku, ve které je oddělovač, dejte do uvozovek.',
    skippedRow: (text) =>
      `${cs(text)} vypadá jako nadpis, poznámka nebo součet, a tak se nenačítá.`,
    notAPack: 'V tomto souboru je něco jiného než scénář. Otevřete ho v knihovně.',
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
