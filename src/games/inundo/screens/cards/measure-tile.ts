import { html, nothing, type TemplateResult } from 'lit';
import { Hourglass } from 'lucide';
import { coin } from '../../../../art/coin.ts';
import { kindShape } from '../../../../art/kind-marks.ts';
import { scene } from '../../../../art/measures/scene.ts';
import { icon } from '../../../../ui/icon.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { describeEffects, kindName } from '../../pack/effect-text.ts';
import { housesInReach } from '../../pack/floods.ts';
import type { Measure, Pack } from '../../pack/pack.ts';
import { ageBars, pointSigns, reachMap } from './card-marks.ts';
import { cardMessages } from './messages.ts';

/** What the thing is, and then its rules. */
export function describeMeasure(measure: Measure, pack: Pack): string {
  const rules = describeEffects(measure.effects, 'measure', pack, language());
  return [...(measure.gist ? [`${localize(measure.gist)}.`] : []), ...rules].join(' ');
}

function terms({ upkeep, lifetime }: Measure): TemplateResult {
  const text = localize(cardMessages);
  const life = (rounds: number): TemplateResult =>
    html`${icon(Hourglass)}<span class="visually-hidden">${text.lasts}</span
      >${text.lifetime(rounds)}`;
  return html`<span class="terms">
    ${upkeep ? html`<span>${text.upkeep} ${upkeep}</span>` : nothing}
    ${lifetime === null ? nothing : html`<span>${life(lifetime)}</span>`}
  </span>`;
}

/** A measure's card lying on its side, so that eight fit beside the map. See `tileStyles`. */
export function measureTile(
  measure: Measure,
  pack: Pack,
  { number, price = measure.price }: { number?: number | string; price?: number },
): TemplateResult {
  const { kind, gist } = measure;
  const rules = describeEffects(measure.effects, 'measure', pack, language()).join(' ');
  const protects = measure.capacity.length > 0;
  return html`<span class="tile ${kind}" style="--color: var(--${kind})">
    <span class="head">
      ${number ? html`<span class="number">${number}</span>` : nothing}
      <span class="name">${localize(measure.name)}</span>
      <span class="kind" role="img" aria-label=${kindName(kind, language())}
        >${kindShape(kind)}</span
      >
      <span class="visually-hidden">${localize(cardMessages).price}</span>
      ${coin(price)}
    </span>
    ${scene(measure.picture)}
    <span class="words ${rules ? 'has-rules' : ''} ${protects ? '' : 'alone'}">
      ${gist ? html`<span class="gist">${localize(gist)}</span>` : nothing}
      ${rules ? html`<b>${rules}</b>` : nothing}
    </span>
    <span class="figures">
      ${protects ? ageBars(measure) : nothing} ${terms(measure)} ${pointSigns(measure)}
    </span>
    ${protects ? reachMap(housesInReach(pack, measure.reach)) : nothing}
  </span>`;
}
