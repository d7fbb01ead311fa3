import { defineMessages } from '../../common/language.ts';
import { CASE_LIMITS } from './case-schema.ts';

const { fileBytes, minutes, flow, rain, items } = CASE_LIMITS;

export const floodMessages = defineMessages('cli.flood', {
  en: {
    unwritable: 'This file cannot be written.',
    tooLarge: `The file is too large for a case; the most is ${fileBytes / 1e6} MB.`,
    notJson: (line: number) => `Line ${line}: this is not valid JSON.`,
    notACase: 'A case is a JSON object with at least “terrain”, “roughness” and “minutes”.',
    missing: (wanted: string) => `This is missing. Give ${wanted}.`,
    wrong: (wanted: string) => `Give ${wanted}.`,
    unknown: (known: string) => `There is no such field. The fields are ${known}.`,
    wanted: {
      description: 'a text',
      terrain: 'the path of an ESRI ASCII grid or a GeoTIFF',
      roughness: 'Manning’s n, a number from 0.001 to 1',
      minutes: `a number of minutes from 0 to ${minutes}`,
      inflows: `a list of at most ${items} inflows, each {"at", "radius", "flow"}`,
      at: 'a point, [x, y]',
      radius: 'a number of metres, 0 or more',
      flow: `[[minute, m³/s], …] in order of time, with flows from 0 to ${flow}`,
      rain: `[[minute, mm/h], …] in order of time, with rain from 0 to ${rain}`,
      open: 'a list of edges: "north", "east", "south" or "west"',
      levees: `a list of at most ${items} levees, each {"line", "crest"}`,
      line: 'two points or more, [[x, y], …]',
      crest: 'a height in metres above the sea',
      startLevel: 'a height in metres above the sea',
      gauges: `a list of at most ${items} points, [[x, y], …]`,
    },
    notMetres: 'The coordinates are in degrees or feet. Export the grid in a system in metres.',
    notSquare: (width: number, height: number) =>
      `The cells measure ${width} × ${height} m. Export the grid with square cells.`,
    outside: (west: number, east: number, south: number, north: number) =>
      `This lies outside the terrain, where x is from ${west} to ${east} and y from ${south} to ${north}.`,
    noData: 'The terrain has no data here.',
    idleLevee:
      'This levee holds nothing back: it is off the terrain, shorter than a cell, or below the ground. Its crest is a height above the sea.',
    progress: '{value}/{total} minutes of the flood, {eta_formatted} left',
    summary: (minutes: string, columns: number, rows: number, size: string, steps: string) =>
      `${minutes} min on ${columns} × ${rows} cells of ${size} m; time steps: ${steps}`,
    volumes: (start: string, added: string, out: string, end: string) =>
      `Water in m³: ${start} at the start, ${added} in, ${out} out, ${end} at the end`,
    gaugeColumns: ['Gauge', 'Depth (m)', 'Level (m)', 'Greatest depth (m)', 'Arrival (min)'],
  },
  cs: {
    unwritable: 'Do tohoto souboru nelze zapisovat.',
    tooLarge: `Soubor je na zadání příliš velký; smí mít nejvýše ${fileBytes / 1e6} MB.`,
    notJson: (line) => `Řádek ${line}: toto není platný JSON.`,
    notACase: 'Zadání je objekt JSON, který má alespoň pole „terrain“, „roughness“ a „minutes“.',
    missing: (wanted) => `Tento údaj chybí. Zadejte ${wanted}.`,
    wrong: (wanted) => `Zadejte ${wanted}.`,
    unknown: (known) => `Takové pole neexistuje. Pole jsou ${known}.`,
    wanted: {
      description: 'text',
      terrain: 'cestu k souboru ESRI ASCII grid nebo GeoTIFF',
      roughness: 'Manningův součinitel n, číslo od 0.001 do 1',
      minutes: `počet minut od 0 do ${minutes}`,
      inflows: `seznam nejvýše ${items} přítoků ve tvaru {"at", "radius", "flow"}`,
      at: 'bod, [x, y]',
      radius: 'počet metrů, 0 nebo více',
      flow: `[[minuta, m³/s], …] v časovém pořadí, s průtoky od 0 do ${flow}`,
      rain: `[[minuta, mm/h], …] v časovém pořadí, s deštěm od 0 do ${rain}`,
      open: 'seznam okrajů: "north", "east", "south" nebo "west"',
      levees: `seznam nejvýše ${items} hrází ve tvaru {"line", "crest"}`,
      line: 'alespoň dva body, [[x, y], …]',
      crest: 'nadmořskou výšku v metrech',
      startLevel: 'nadmořskou výšku v metrech',
      gauges: `seznam nejvýše ${items} bodů, [[x, y], …]`,
    },
    notMetres: 'Souřadnice jsou ve stupních nebo stopách. Exportujte rastr v systému v metrech.',
    notSquare: (width, height) =>
      `Buňky měří ${width} × ${height} m. Exportujte rastr se čtvercovými buňkami.`,
    outside: (west, east, south, north) =>
      `Bod leží mimo terén, kde je x od ${west} do ${east} a y od ${south} do ${north}.`,
    noData: 'V tomto místě nemá terén žádná data.',
    idleLevee:
      'Tato hráz nic nezadrží: leží mimo terén, je kratší než buňka, nebo je pod zemí. Koruna („crest“) se zadává jako nadmořská výška.',
    progress: '{value}/{total} min povodně, zbývá {eta_formatted}',
    summary: (minutes, columns, rows, size, steps) =>
      `${minutes} min na ${columns} × ${rows} buňkách po ${size} m; časových kroků: ${steps}`,
    volumes: (start, added, out, end) =>
      `Voda v m³: na začátku ${start}, přiteklo ${added}, odteklo ${out}, na konci ${end}`,
    gaugeColumns: [
      'Vodočet',
      'Hloubka (m)',
      'Hladina (m)',
      'Největší hloubka (m)',
      'Příchod (min)',
    ],
  },
});

export type FloodMessages = typeof floodMessages.en;
