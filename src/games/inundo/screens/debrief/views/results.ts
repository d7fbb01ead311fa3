import { html, nothing, type TemplateResult } from 'lit';
import { at } from '../../../../../common/lists.ts';
import { formatNumber } from '../../../../../common/language.ts';
import { lessonMessages } from '../../../../../lesson/messages.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { reviewsOf, type Review } from '../../../analysis/review.ts';
import { describeMayors } from '../../../analysis/stewardship.ts';
import { kindShape } from '../../../../../art/kind-marks.ts';
import type { Kind } from '../../../../../common/kinds.ts';
import { hasPlaces, standingsOf, type Standing } from '../../../rules/rankings.ts';
import type { TableState } from '../../../rules/state.ts';
import { floodLimit, villageCard } from '../../../rules/villages.ts';
import { debriefMessages } from '../messages.ts';
import { nameOf, type Game } from '../scope.ts';
import type { View } from '../../../../../classroom/debrief/layout.ts';

export function kindOf({ state, village }: Review): Kind {
  return villageCard(state.pack, village).kind;
}

/** Sets the colours that the shared styles read. */
export function kindColors(kind: Kind): string {
  return `--kind: var(--${kind}); --kind-pale: var(--${kind}-pale)`;
}

export function villageLabel(review: Review): TemplateResult {
  return html`${kindShape(kindOf(review))} ${nameOf(review)}`;
}

function byPlace(state: TableState): Review[] {
  const standings = standingsOf(state);
  const placeOf = ({ seat }: Review): number => at(standings, seat).place;
  return [...reviewsOf(state)].sort((a, b) => placeOf(a) - placeOf(b));
}

function scores({ flooded, points }: Standing): TemplateResult {
  const text = localize(debriefMessages);
  return html`${text.flooded} <b>${flooded}</b> · ${text.points}
    <b>${formatNumber(language(), points)}</b>`;
}

/** What became of the mayor, without which the places would not follow from the scores. */
function fate({ thrownOut, places }: Standing): View {
  const text = localize(debriefMessages);
  if (thrownOut) return html`<small>${text.thrownOut(thrownOut.round)}</small>`;
  return places.election ? html`<small>${text.electionPlace(places.election)}</small>` : nothing;
}

export function resultCard(review: Review): TemplateResult {
  const text = localize(debriefMessages);
  const { state, seat } = review;
  const standing = at(standingsOf(state), seat);
  const { place, hasWon } = standing;
  const isWinner = hasWon && state.phase === 'over' && state.villages.length > 1;
  const label = isWinner ? text.winner : hasPlaces(state) ? text.place(place) : text.noPlace;
  const mayors = describeMayors(review, language());
  return html`<div class="result" style=${kindColors(kindOf(review))}>
    <span class="medal ${isWinner ? 'won' : ''}" role="img" aria-label=${label}
      >${hasPlaces(state) ? place : '–'}</span
    >
    <span>
      <span class="village-name">${villageLabel(review)}</span>
      ${mayors ? html`<small>${mayors}</small>` : nothing}
    </span>
    <span>${scores(standing)}</span> ${fate(standing)}
  </div>`;
}

function diceNotice({ diceRemarks }: Game): View {
  if (diceRemarks.length === 0) return nothing;
  return html`<p class="notice">${diceRemarks.map(({ text }) => text).join(' ')}</p>`;
}

/** In seat order, as in the charts. */
export function resultCards(game: Game): TemplateResult {
  return html`<div class="columns villages">${reviewsOf(game.state).map(resultCard)}</div>
    ${diceNotice(game)}`;
}

function standingRow(review: Review): TemplateResult {
  const standing = at(standingsOf(review.state), review.seat);
  const share = Math.min(1, standing.flooded / floodLimit(review.state));
  return html`<li style="${kindColors(kindOf(review))}; --share: ${share}">
    <b>${hasPlaces(review.state) ? `${standing.place}.` : nothing}</b>
    <span class="row"><span>${villageLabel(review)}</span> <small>${scores(standing)}</small></span>
    <span class="meter"></span>
    ${standing.thrownOut ? fate(standing) : nothing}
  </li>`;
}

/** Each table's standings. With `open`, its name opens its own debrief. */
export function tableCards(games: readonly Game[], open?: (game: Game) => void): TemplateResult {
  const text = localize(lessonMessages);
  const cards = games
    .filter(({ table }) => !table.sheet)
    .map((game) => {
      const { state, name } = game;
      return html`<section class="panel question">
        <h3>
          ${open ? html`<button class="link" @click=${() => open(game)}>${name}</button>` : name}
        </h3>
        ${
          state.phase === 'over'
            ? nothing
            : html`<p class="hint">${text.round(state.round, state.lastRound)}</p>`
        }
        <ol class="standings">
          ${byPlace(state).map(standingRow)}
        </ol>
        ${diceNotice(game)}
      </section>`;
    });
  return html`<div class="columns tables">${cards}</div>`;
}
