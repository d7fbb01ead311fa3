// The map, with what lies over it and the controls of time below it.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CloudRain, Pause, Play, RotateCcw, SkipForward, type IconNode } from 'lucide';
import { depthLegend, zoneLegend } from '../../town/draw/legend.ts';
import '../../town/draw/town-map.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { localize, number } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import type { Builder } from '../building/builder.ts';
import type { Player } from '../running/player.ts';
import type { Bench } from './bench.ts';
import { benchMessages, clock } from './messages.ts';

/** The rain that makes an N-year flood is over about so long after the river begins to rise. */
const RIVER_RAIN_HOURS = 2;

function isRaining({ run, frame, isPlaying }: Player): boolean {
  if (!run || !isPlaying) return false;
  const { weather } = run.experiment;
  return (frame?.minute ?? 0) < 60 * ('hours' in weather ? weather.hours : RIVER_RAIN_HOURS);
}

function notes({
  player,
  last,
  built,
  isComparing,
  comparison,
}: Bench): TemplateResult | undefined {
  const text = localize(benchMessages);
  const now = player.outcome ?? player.frame;
  if (!now) return last && !player.run ? html`<p>${text.lastReach}</p>` : undefined;
  if (isComparing && comparison) return zoneLegend(['better', 'worse']);
  const readings = player.outcome?.readings ?? (player.frame ? [player.frame] : []);
  const held = Math.round(100 * Math.max(...readings.map(({ reservoir }) => reservoir)));
  return html`
    <p class="alert" data-stage=${now.alert}>
      <strong>${text.alerts[now.alert]}</strong> <span>${text.gauge(number(now.stage))}</span>
    </p>
    ${built.upstream.reservoir > 0 ? html`<p>${text.reservoir(held)}</p>` : nothing}
    <div class="depths">${depthLegend()}</div>
  `;
}

export function benchMap(bench: Bench, builder?: Builder): TemplateResult {
  const { player } = bench;
  const { town, water, zones, marks, overlays } = bench.scene(builder?.chosen);
  const tool = builder?.tool ? builder : undefined;
  return html`
    <div class="map">
      <town-map
        filling
        .town=${town}
        .water=${water}
        .zones=${zones}
        .marks=${marks}
        .overlays=${overlays}
        .sketch=${tool?.sketch ?? bench.instruments}
        ?raining=${isRaining(player)}
        ?drawing=${tool?.isDrawing}
        ?paused=${Boolean(player.run) && !player.isPlaying}
        @map-tap=${({ detail: { at } }: AppEvent<'map-tap'>) => (tool ? tool.tap(at) : bench.measure(at))}
        @map-point=${({ detail }: AppEvent<'map-point'>) => tool?.point(detail.at)}
        @map-stroke=${({ detail }: AppEvent<'map-stroke'>) => tool?.stroke(detail.line, detail.isDone)}
      ></town-map>
      <div class="notes">
        ${tool ? html`<p class="instruction" role="status">${tool.instruction}</p>` : notes(bench)}
      </div>
    </div>
  `;
}

function timeline(player: Player): TemplateResult {
  const text = localize(benchMessages);
  const moment = player.outcome ? text.highest : clock(player.frame?.minute ?? 0);
  return html`
    <label class="timeline">
      <span aria-hidden="true">${player.isWaiting ? text.computing : moment}</span>
      <input
        type="range"
        aria-label=${text.time}
        aria-valuetext=${moment}
        max=${player.lastStep}
        .value=${live(String(player.step))}
        @pointerdown=${() => player.pause()}
        @focus=${() => player.isPlaying && player.pause()}
        @input=${(event: Event) => player.seek(Number(valueOf(event)))}
      />
    </label>
    <button
      class="button quiet"
      aria-label=${text.skip}
      title=${text.skip}
      @click=${() => player.skip()}
    >
      ${icon(SkipForward)}
    </button>
  `;
}

/**
 * @param start - begins the flood
 * @param weather - names or chooses it
 */
export function transport(
  player: Player,
  start: () => void,
  weather: TemplateResult,
): TemplateResult {
  const text = localize(benchMessages);
  const action = (): [IconNode, string, () => void] => {
    if (!player.run) return [CloudRain, text.rain, start];
    if (player.isPlaying) return [Pause, text.pause, () => player.pause()];
    const play = (): void => player.play();
    return player.outcome ? [RotateCcw, text.again, play] : [Play, text.resume, play];
  };
  const [shape, label, press] = action();
  return html`
    <div class="transport ${player.run ? 'running' : ''}">
      <button class="button primary go" ${advances()} @click=${press}>
        ${icon(shape)} <span>${label}</span>
      </button>
      ${weather} ${player.run ? timeline(player) : nothing}
    </div>
  `;
}
