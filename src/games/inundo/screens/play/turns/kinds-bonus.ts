import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check } from 'lucide';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import { kindShape } from '../../../../../art/kind-marks.ts';
import type { Pack } from '../../../pack/pack.ts';
import { KINDS } from '../../../../../common/kinds.ts';
import { kindsBuilt, pointsOf } from '../../../rules/points.ts';
import type { VillageState } from '../../../rules/state.ts';
import { turnMessages } from './messages.ts';

/** How near a village is to the bonus for building all four kinds of measure. */
@customElement('kinds-bonus')
export class KindsBonus extends AppElement {
  static override styles = css`
    :host {
      font-size: var(--text-small);
      font-weight: 400;
    }

    [role='img'] {
      white-space: nowrap;
    }

    .missing path {
      fill: none;
      stroke: var(--line-strong);
    }

    .earned {
      color: var(--good);
      font-weight: 700;
    }
  `;

  @property({ attribute: false }) pack!: Pack;
  @property({ attribute: false }) village!: VillageState;

  override render(): TemplateResult | typeof nothing {
    const { pack, village } = this;
    const { rules } = pack;
    if (rules.allKindsBonus <= 0) return nothing;
    const text = localize(turnMessages).build;
    const built = kindsBuilt(pack, village);
    const isEarned = pointsOf(pack, village).allKinds > 0;
    return html`
      <span role="img" aria-label=${text.kindsBuilt(built.size)}>
        ${KINDS.map(
          (kind) => html`<span class=${built.has(kind) ? '' : 'missing'}>${kindShape(kind)}</span>`,
        )}
      </span>
      <span class=${isEarned ? 'earned' : ''}>
        ${text.allKinds(rules.allKindsBonus)} ${isEarned ? icon(Check) : nothing}
      </span>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'kinds-bonus': KindsBonus;
  }
}
