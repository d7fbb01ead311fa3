import { inLanguage, type Language } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import type { SheetToWrite } from '../../sheets/write-xlsx.ts';
import type { Town } from '../../town/model/town.ts';
import { build } from './build.ts';
import { WORKS } from './catalogue.ts';
import type { Experiment, Weather } from './experiment.ts';
import { resultMessages } from './messages.ts';
import { lossesOf, type Outcome } from './outcome.ts';

const round = (value: number, decimals: number): number => Number(value.toFixed(decimals));

export function describeWeather(weather: Weather, language: Language): string {
  const words = inLanguage(resultMessages, language);
  if (weather.kind === 'river') return words.river(weather.years);
  const { kind, rain, hours, soil } = weather;
  return words.rainfall(words.kinds[kind], rain, hours, words.soils[soil]);
}

/** A summary, the hydrographs and every flooded building, as sheets for `writeXlsx` or `writeCsv`. */
export function resultsTables(
  town: Town,
  { weather, works }: Experiment,
  outcome: Outcome,
  language: Language,
): SheetToWrite[] {
  const words = inLanguage(resultMessages, language);
  const built = build(town, works);
  const inMillions = (name: string): string => `${name} (${words.millions})`;
  const summary = [
    [words.quantity, words.value],
    [words.town, inLanguage(town.name, language)],
    [words.weather, describeWeather(weather, language)],
    ...works.map(({ type }, index) => [
      inMillions(inLanguage(WORKS[type].name, language)),
      round(at(built.works, index).price, 1),
    ]),
    [inMillions(words.price), round(outcome.price, 1)],
    [words.flooded, outcome.flooded],
    [inMillions(words.damage), round(outcome.damage, 1)],
    [words.peakAbove, round(outcome.above.flow, 1)],
    [words.peakBelow, round(outcome.below.flow, 1)],
    [words.highestStage, round(outcome.stage, 2)],
    [words.alert, outcome.alert],
    [words.source, [words.model, ...(town.place?.credits ?? [])].join('. ')],
  ];
  const hydrographs = [
    [words.minute, words.above, words.below, words.stage, words.alert, words.flooded],
    ...outcome.readings.map(({ minute, above, below, stage, alert, flooded }) => [
      minute,
      round(above, 1),
      round(below, 1),
      round(stage, 2),
      alert,
      flooded,
    ]),
  ];
  const buildings = built.site.buildings.flatMap((building, index) => {
    const depth = at(outcome.buildings, index);
    if (depth === 0) return [];
    const { damage } = lossesOf([building], [depth]);
    return [[index + 1, words.buildingKinds[building.kind], round(depth, 2), round(damage, 2)]];
  });
  return [
    { name: words.summary, rows: summary },
    { name: words.hydrographs, rows: hydrographs },
    {
      name: words.buildings,
      rows: [[words.number, words.kind, words.depth, inMillions(words.damage)], ...buildings],
    },
  ];
}
