import { html, type TemplateResult } from 'lit';
import { markColors, villageShape } from '../../art/village-marks.ts';
import type { SeatedVillage } from '../../lesson/contract.ts';
import { localize } from '../../ui/localize.ts';

export function villageLabel({ mark, name }: Pick<SeatedVillage, 'mark' | 'name'>): TemplateResult {
  return html`${villageShape(mark)} <bdi>${localize(name)}</bdi>`;
}

/** Sets `--village` and `--village-pale` for a style attribute. */
export function villageColors({ mark }: Pick<SeatedVillage, 'mark'>): string {
  return markColors(mark);
}
