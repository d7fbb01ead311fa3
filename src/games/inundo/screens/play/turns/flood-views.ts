// The parts that the flood's show shares with the page that stays after it.
import { css, html, type TemplateResult } from 'lit';
import '../../../../../ui/die-face.ts';
import { localize } from '../../../../../ui/localize.ts';
import type { Flood } from '../../../pack/pack.ts';
import type { TableState } from '../../../rules/state.ts';
import { nameOfSeat } from '../wording.ts';
import { floodMessages } from './flood-messages.ts';
import type { Outcome } from './flood-story.ts';
import './village-outcome.ts';

export const floodViewStyles = css`
  header {
    display: flex;
    align-items: center;
    gap: var(--space-5);
  }

  header die-face {
    font-size: clamp(2.2em, 7vh, 4em);
  }

  h2 {
    font-size: clamp(1.2em, min(4.2vh, 5vw), 2em);
  }

  header p {
    line-height: 1.2;
  }

  .villages {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--space-4);
  }

  @media (height > 34rem) {
    .villages.many {
      grid-auto-flow: row;
      grid-template: repeat(2, minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    }
  }

  @media (height <= 34rem) {
    header p {
      font-size: var(--text-small);
    }
  }

  @media (width <= 40rem) {
    .villages,
    .villages.many {
      grid-auto-flow: row;
      grid-template: none / repeat(auto-fit, minmax(9rem, 1fr));
      align-content: start;
    }

    header p {
      font-size: var(--text-small);
    }
  }
`;

export function floodHeading({ die, name, story }: Flood): TemplateResult {
  return html`<header>
    <die-face .value=${die}></die-face>
    <div>
      <h2 tabindex="-1" aria-describedby="story">${localize(name)}</h2>
      <p id="story">${localize(story)}</p>
    </div>
  </header>`;
}

export function villageGrid(
  outcomes: readonly Outcome[],
  renderOne: (outcome: Outcome) => TemplateResult,
): TemplateResult {
  const { length } = outcomes;
  return html`<div
    class="villages ${length > 3 ? 'many' : ''}"
    style="--columns: ${Math.ceil(length / 2)}"
  >
    ${outcomes.map(renderOne)}
  </div>`;
}

export function sayOutcome(state: TableState, { seat, damage }: Outcome): string {
  const { result } = localize(floodMessages);
  return result(nameOfSeat(state, seat), damage.flooded.length, damage.total);
}
