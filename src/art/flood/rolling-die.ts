import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { range } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/die-face.ts';
import { prefersReducedMotion } from '../../ui/motion.ts';

export const ROLL_MS = 900;
/** The faces that pass before the one that counts. */
const TURNS = 5;

/** A die, one em across, that is thrown as it enters the page and comes to rest on `value`. */
@customElement('rolling-die')
export class RollingDie extends AppElement {
  static override styles = css`
    :host {
      width: 1em;
      height: 1em;
      animation: throw ${ROLL_MS}ms cubic-bezier(0.2, 0.6, 0.4, 1);
    }

    die-face {
      display: block;
    }

    @keyframes throw {
      0% {
        transform: translate(-220%, -70%) rotate(-560deg) scale(0.5);
      }

      45% {
        transform: translate(-50%, 8%) rotate(-170deg);
      }

      68% {
        transform: translate(-16%, -16%) rotate(-50deg);
      }

      86% {
        transform: rotate(8deg);
      }
    }
  `;

  @property({ type: Number }) value = 1;
  @state() private turnsLeft = prefersReducedMotion() ? 0 : TURNS;

  protected override firstUpdated(): void {
    for (const turn of range(this.turnsLeft))
      setTimeout(() => this.turnsLeft--, ((turn + 1) * ROLL_MS) / (TURNS + 2));
  }

  override render(): TemplateResult {
    const face = ((this.value - 1 + this.turnsLeft) % 6) + 1;
    return html`<die-face .value=${face} aria-hidden=${this.turnsLeft > 0}></die-face>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rolling-die': RollingDie;
  }
}
