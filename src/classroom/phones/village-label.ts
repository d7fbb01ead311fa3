import { html, type TemplateResult } from 'lit';
import { kindShape } from '../../art/kind-marks.ts';
import type { Village } from '../../lesson/contract.ts';
import { localize } from '../../ui/localize.ts';

export function villageLabel({ kind, name }: Pick<Village, 'kind' | 'name'>): TemplateResult {
  return html`${kindShape(kind)} <bdi>${localize(name)}</bdi>`;
}

/** Sets `--village` and `--village-pale` for a style attribute. */
export function villageColors({ kind }: Pick<Village, 'kind'>): string {
  return `--village: var(--${kind}); --village-pale: var(--${kind}-pale)`;
}
