import {
  defineMessages,
  formatNumber,
  inBothLanguages,
  inLanguage,
  type Text,
} from '../../common/language.ts';
import { fail, type Result } from '../../common/result.ts';
import { RASTER_LIMITS } from './raster.ts';

const { cells, fileBytes, highest } = RASTER_LIMITS;

export const rasterMessages = defineMessages('town.raster', {
  en: {
    fileBytes: `The file is too large; the most is ${fileBytes / 1e6} MB.`,
    cells: (columns: number, rows: number) =>
      `The grid has ${columns} × ${rows} cells; the most is ${formatNumber('en', cells)} in all. Cut it, or make its cells larger.`,
    empty: 'The file is empty.',
    unknown: 'This is neither a GeoTIFF nor an ESRI ASCII grid, which begins with “ncols”.',
    noHeights: 'No cell of the grid has a height.',
    tooHigh: (value: number, row: number, column: number) =>
      `Row ${row}, column ${column} of the grid holds ${value}. Heights must be in metres, up to ${highest}; if this value means no data, the file must say so.`,
    headerLacks: (name: string) => `The header lacks “${name}”.`,
    headerRepeats: (line: number, name: string) => `Line ${line}: “${name}” is given twice.`,
    headerValue: (line: number, name: string) => `Line ${line}: “${name}” needs one number.`,
    headerCount: (line: number, name: string) =>
      `Line ${line}: “${name}” must be a whole number above zero.`,
    headerSize: (line: number, name: string) => `Line ${line}: “${name}” must be above zero.`,
    notANumber: (line: number, text: string) => `Line ${line}: “${text}” is not a number.`,
    mixedMarks: (line: number, text: string) =>
      `Line ${line}: “${text}” has another decimal mark than the heights before it. Use only points or only commas, and nothing between thousands.`,
    rowLength: (line: number, found: number, columns: number) =>
      `Line ${line}: the number of values is ${found}, but “ncols” is ${columns}.`,
    tooFew: (line: number, found: number, wanted: number) =>
      `The grid ends on line ${line}, after ${found} of its ${wanted} values. The file may have been cut short.`,
    tooMany: (line: number) => `Line ${line}: there are more values than “ncols” × “nrows”.`,
    damaged: 'The GeoTIFF is damaged or cut short, or its compression cannot be read.',
    picture: 'This TIFF is a picture, not a grid of heights.',
    unplaced: 'The TIFF does not say where it lies. Add its world file (.tfw).',
    worldFile: 'The world file (.tfw) must hold six numbers, one on each line.',
    turned: 'The grid is turned or mirrored. Export it with north at the top.',
  },
  cs: {
    fileBytes: `Soubor je příliš velký; smí mít nejvýše ${fileBytes / 1e6} MB.`,
    cells: (columns, rows) =>
      `Rastr má ${columns} × ${rows} buněk; celkem jich smí mít nejvýše ${formatNumber('cs', cells)}. Ořízněte ho, nebo buňky zvětšete.`,
    empty: 'Soubor je prázdný.',
    unknown: 'Soubor není GeoTIFF ani ESRI ASCII grid, který začíná slovem „ncols“.',
    noHeights: 'Žádná buňka rastru nemá výšku.',
    tooHigh: (value, row, column) =>
      `V ${row}. řádku a ${column}. sloupci rastru je ${value}. Výšky musí být v metrech, nejvýše ${highest}; pokud tato hodnota značí chybějící údaj, musí to soubor uvádět.`,
    headerLacks: (name) => `V hlavičce chybí „${name}“.`,
    headerRepeats: (line, name) => `Řádek ${line}: údaj „${name}“ je uveden dvakrát.`,
    headerValue: (line, name) => `Řádek ${line}: za „${name}“ má být jedno číslo.`,
    headerCount: (line, name) => `Řádek ${line}: „${name}“ musí být celé kladné číslo.`,
    headerSize: (line, name) => `Řádek ${line}: „${name}“ musí být kladné číslo.`,
    notANumber: (line, text) => `Řádek ${line}: „${text}“ není číslo.`,
    mixedMarks: (line, text) =>
      `Řádek ${line}: „${text}“ má jiný desetinný oddělovač než předchozí výšky. Použijte jen tečky, nebo jen čárky, a tisíce neoddělujte.`,
    rowLength: (line, found, columns) =>
      `Řádek ${line}: počet hodnot je ${found}, ale „ncols“ je ${columns}.`,
    tooFew: (line, found, wanted) =>
      `Rastr končí na řádku ${line}; počet hodnot je ${found} místo ${wanted}. Soubor možná není celý.`,
    tooMany: (line) => `Řádek ${line}: hodnot je více než „ncols“ × „nrows“.`,
    damaged: 'GeoTIFF je poškozený či neúplný, nebo jeho kompresi nelze přečíst.',
    picture: 'Tento TIFF je obrázek, ne rastr výšek.',
    unplaced: 'TIFF neuvádí, kde leží. Přidejte k němu soubor .tfw.',
    worldFile: 'Soubor .tfw musí obsahovat šest čísel, každé na svém řádku.',
    turned: 'Rastr je pootočený nebo převrácený. Exportujte ho se severem nahoře.',
  },
});

export function refuse(word: (messages: typeof rasterMessages.en) => string): Result<never, Text> {
  return fail(inBothLanguages((language) => word(inLanguage(rasterMessages, language))));
}
