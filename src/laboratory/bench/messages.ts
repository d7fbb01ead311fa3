import { countCs, countEn, defineMessages } from '../../common/language.ts';

/** Since the flood began, as 3 h 05 min. */
export function clock(minute: number): string {
  return `${Math.floor(minute / 60)} h ${String(Math.round(minute % 60)).padStart(2, '0')} min`;
}

export const benchMessages = defineMessages('laboratory.bench', {
  en: {
    rain: 'Rain',
    pause: 'Pause',
    resume: 'Go on',
    again: 'Again',
    skip: 'Skip to the end',
    time: 'Time',
    highest: 'Highest water',
    computing: 'Computing…',
    alerts: ['No alert', 'Stage 1: watch', 'Stage 2: readiness', 'Stage 3: danger'],
    alertBand: 'stage 3',
    gauge: (metres: string) => `gauge ${metres} m`,
    reservoir: (percent: number) => `Dam ${percent}% full`,
    lastReach: 'Dotted: where the last flood reached',
    tapForDepth: 'Tap the map to measure the depth.',
    planned: 'Planned',
    dry: 'Dry',
    depths: ['ankle-deep', 'knee-deep', 'waist-deep', 'chest-deep', 'over your head'],
    flooded: 'Flooded buildings',
    damage: 'Damage, CZK million',
    below: 'Peak below the town',
    before: (value: string) => `was ${value}`,
    lines: { above: 'above town', below: 'below town', last: 'last time' },
    shortLines: { above: 'above', below: 'below town', last: 'last time' },
    heights: (times: number) => `Metres above the sea, stretched ${times}×`,
    flowNow: (above: string, below: string) =>
      `Hydrograph: ${above} m³/s above the town, and ${below} m³/s below it.`,
    sectionNow: (length: string, deepest: string) =>
      `Cross-section of the valley, ${length} m long. The water is up to ${deepest} m deep.`,
    compare: 'Compare with the last run',
    compared: (better: number, worse: number) =>
      `▼ ${countEn(better, 'building', 'buildings')} better off, ▲ ${worse} worse off`,
    summary: (flooded: string, damage: string) =>
      `The water flooded ${flooded} and did damage of ${damage}.`,
    peaks: (above: string, aboveAt: string, below: string, belowAt: string) =>
      `It peaked at ${above} above the town after ${aboveAt}, and at ${below} below it after ${belowAt}.`,
  },
  cs: {
    rain: 'Spustit déšť',
    pause: 'Pozastavit',
    resume: 'Pokračovat',
    again: 'Znovu',
    skip: 'Přeskočit na konec',
    time: 'Čas',
    highest: 'Nejvyšší hladina',
    computing: 'Počítá se…',
    alerts: ['Běžný stav', '1. stupeň: bdělost', '2. stupeň: pohotovost', '3. stupeň: ohrožení'],
    alertBand: '3. stupeň',
    gauge: (metres) => `vodočet ${metres} m`,
    reservoir: (percent) => `Přehrada plná z ${percent} %`,
    lastReach: 'Tečkovaně: kam sahala minulá povodeň',
    tapForDepth: 'Klepnutím do mapy změříte hloubku.',
    planned: 'Plán',
    dry: 'Sucho',
    depths: ['po kotníky', 'po kolena', 'po pás', 'po prsa', 'nad hlavu'],
    flooded: 'Zaplavené budovy',
    damage: 'Škoda v mil. Kč',
    below: 'Kulminace pod městem',
    before: (value) => `minule ${value}`,
    lines: { above: 'nad městem', below: 'pod městem', last: 'minule' },
    shortLines: { above: 'nad', below: 'pod městem', last: 'minule' },
    heights: (times) => `Metry nad mořem, převýšeno ${times}×`,
    flowNow: (above, below) => `Hydrogram: nad městem ${above} m³/s, pod městem ${below} m³/s.`,
    sectionNow: (length, deepest) =>
      `Řez údolím dlouhý ${length} m. Voda je hluboká až ${deepest} m.`,
    compare: 'Porovnat s minulým pokusem',
    compared: (better, worse) =>
      `▼ Lépe: ${countCs(better, 'budova', 'budovy', 'budov')}, ▲ hůře: ${worse}`,
    summary: (flooded, damage) => `Voda zaplavila ${flooded} a způsobila škodu ${damage}.`,
    peaks: (above, aboveAt, below, belowAt) =>
      `Nad městem kulminovala průtokem ${above} za ${aboveAt}, pod městem průtokem ${below} za ${belowAt}.`,
  },
});
