import { html, type TemplateResult } from 'lit';
import { at } from '../../../../../common/lists.ts';
import { localize } from '../../../../../ui/localize.ts';
import { priceOf } from '../../../rules/building.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';
import { seatLabel } from '../wording.ts';
import './card-choice.ts';
import { turnMessages } from './messages.ts';

export interface DraftChoice {
  /** Whose prices are shown. */
  seat: Seat;
  chosen: number | null;
  /** Without it, the cards are only shown. */
  choose?: (slot: number) => void;
}

/** For the style of `.cards`: how many rows these take, in two columns and in three. */
export function cardRows(count: number): string {
  return `--pairs: ${Math.ceil(count / 2)}; --triples: ${Math.ceil(count / 3)}`;
}

export function draftCard(
  state: TableState,
  slot: number,
  { seat, chosen, choose }: DraftChoice,
): TemplateResult {
  const { measure, takenBy } = at(state.draft, slot);
  return html`<card-choice
    .pack=${state.pack}
    .measure=${measure}
    .number=${slot + 1}
    .price=${priceOf(state, at(state.villages, seat), measure)}
    .chosen=${slot === chosen ? localize(turnMessages).pick.taking : undefined}
    .refusal=${takenBy === null ? undefined : seatLabel(state, takenBy)}
    ?taken=${takenBy !== null}
    ?readonly=${!choose}
    @card-select=${() => choose?.(slot)}
  ></card-choice>`;
}

/** Taken cards keep their places, so that the numbers that groups call out never change. */
export function draftCards(state: TableState, choice: DraftChoice): TemplateResult {
  return html`<div class="cards" style=${cardRows(state.draft.length)}>
    ${state.draft.map((_, slot) => draftCard(state, slot, choice))}
  </div>`;
}
