import { html, type TemplateResult } from 'lit';
import type { Overlay } from '../../town/draw/scene.ts';
import '../../town/draw/town-map.ts';
import type { Line } from '../../town/model/geometry.ts';
import { tiles } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';
import { latest } from '../bench/bench.ts';
import { ownTownMessages } from './messages.ts';
import { sketchOf } from './sketch.ts';
import type { TownDraft } from './town-draft.ts';

const FRAME_SIDES = [1000, 2000, 3000];

const sketchOnce = latest(sketchOf);

/** The teacher moves a frame over a preview of the place. */
export function framingStep(
  draft: TownDraft,
  { region, preview, frame, side }: NonNullable<TownDraft['framing']>,
  { status, buttons }: { status: unknown; buttons: TemplateResult },
): TemplateResult {
  const text = localize(ownTownMessages);
  const { west, north } = region.box;
  const [left, top] = [frame.west - west, north - frame.north];
  const [right, bottom] = [left + frame.width, top + frame.height];
  const line: Line = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  const move = ({ detail }: AppEvent<'map-tap'>): void =>
    draft.moveFrame({ centre: [west + detail.at[0], north - detail.at[1]] });
  const sides = FRAME_SIDES.map((value) => ({ value, label: `${value / 1000} km` }));
  return html`<div class="map">
      <town-map
        .label=${text.frame}
        .town=${sketchOnce(preview)}
        .sketch=${[{ kind: 'frame', line }] as Overlay[]}
        @map-tap=${move}
      ></town-map>
    </div>
    ${buttons}
    <div class="side">
      <h2>${text.frame}</h2>
      ${status}
      <p>${text.frameHint}</p>
      ${tiles(text.side, sides, side, (value) => draft.moveFrame({ side: value }))}
    </div>`;
}
