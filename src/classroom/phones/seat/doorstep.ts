import { css, html, nothing, type TemplateResult } from 'lit';
import type { SeatGame } from '../contract.ts';

/** A phone's screen while it has only one thing to say. Until it knows its game, it has no picture. */
export function doorstep(
  game: SeatGame | undefined,
  title: string,
  text: string,
  actions: unknown = nothing,
): TemplateResult {
  return html`<div class="page doorstep">
    ${game ? html`<div class="view" aria-hidden="true">${game.picture()}</div>` : nothing}
    <h1 tabindex="-1">${title}</h1>
    <p role="status">${text}</p>
    <p class="row">${actions}</p>
  </div>`;
}

export const doorstepStyles = css`
  .doorstep {
    width: 100%;
    max-width: 28rem;
    font-size: var(--text-lead);
    text-align: center;
  }

  .doorstep .view {
    overflow: hidden;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }

  @media (height <= 34rem) {
    .doorstep .view {
      display: none;
    }
  }

  .doorstep .row {
    justify-content: center;
  }
`;
