import { html, type TemplateResult } from 'lit';
import { CloudLightning, CloudRain, Waves } from 'lucide';
import type { Town } from '../../town/model/town.ts';
import { SOILS } from '../../town/model/weather.ts';
import { tiles } from '../../ui/fields.ts';
import { localize, number } from '../../ui/localize.ts';
import { flowOfYears } from '../../water/catchment/return-periods.ts';
import { FIRST_WEATHER, LIMITS, type Weather } from '../model/experiment.ts';
import { unitMessages } from '../model/messages.ts';
import { weatherMessages } from './messages.ts';
import { slider } from './slider.ts';

export const WEATHER_ICONS = { river: Waves, rain: CloudRain, cloudburst: CloudLightning };
const KINDS = ['river', 'rain', 'cloudburst'] as const;
const YEARS = [5, 10, 20, 50, 100, 500];

export function weatherName(weather: Weather): string {
  const text = localize(weatherMessages);
  if (weather.kind === 'river') return text.river(number(weather.years));
  return text.rainfall(text.kinds[weather.kind], number(weather.rain), number(weather.hours, 2));
}

function details(town: Town, weather: Weather, change: (weather: Weather) => void): TemplateResult {
  const text = localize(weatherMessages);
  if (weather.kind === 'river') {
    const { years } = weather;
    const options = YEARS.map((value) => ({ value, label: `Q${value}` }));
    const flow = localize(unitMessages).flow(flowOfYears(years, town.q100));
    return html`
      ${tiles(text.years, options, years, (value) => change({ ...weather, years: value }))}
      <p class="hint">${text.chance(years, number(100 / years))} ${text.flow(flow)}</p>
    `;
  }
  const limits = LIMITS[weather.kind];
  const soils = SOILS.map((value) => ({ value, label: text.soils[value] }));
  const hours = { ...limits.hours, step: limits.hours.min, unit: 'h' };
  return html`
    ${slider(text.rain, { ...limits.rain, step: 5, unit: 'mm' }, weather.rain, (rain) => change({ ...weather, rain }))}
    ${slider(text.hours, hours, weather.hours, (value) => change({ ...weather, hours: value }))}
    ${tiles(text.soil, soils, weather.soil, (soil) => change({ ...weather, soil }))}
  `;
}

export function weatherForm(
  town: Town,
  weather: Weather,
  change: (weather: Weather) => void,
): TemplateResult {
  const text = localize(weatherMessages);
  const kinds = KINDS.map((value) => ({
    value,
    label: text.kinds[value],
    hint: text.hints[value],
    icon: WEATHER_ICONS[value],
  }));
  return html`
    ${tiles(text.kind, kinds, weather.kind, (kind) => change(FIRST_WEATHER[kind]))}
    ${details(town, weather, change)}
  `;
}
