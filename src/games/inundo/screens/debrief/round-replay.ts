import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight, type IconNode } from 'lucide';
import { at } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import '../../../../ui/die-face.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import type { PlayedRound } from '../../analysis/outcomes.ts';
import { reviewsOf, type Review } from '../../analysis/review.ts';
import '../board/map-legend.ts';
import '../board/village-map.ts';
import { sheetOf } from '../board/water-sheet.ts';
import { tracesOf } from '../board/village-traces.ts';
import '../cards/story-card.ts';
import { floodsOfYear } from '../../pack/floods.ts';
import type { Pack } from '../../pack/pack.ts';
import { floodFor } from '../../rules/damage.ts';
import type { RoundRecord } from '../../rules/state.ts';
import { debriefStyles } from './debrief.styles.ts';
import { gameLog } from './log.ts';
import { replayMessages } from './replay-messages.ts';
import type { Game } from './scope.ts';
import type { View } from '../../../../classroom/debrief/layout.ts';
import { logList } from './views/remarks.ts';
import { villageLabel } from './views/results.ts';

/** What a village did in the round, and what changed its damage, a line for each. */
function deedsOf({ conditions, village, damage }: PlayedRound): string[] {
  const text = localize(replayMessages);
  const { pack, round } = conditions;
  const list = (label: string, cards: readonly Pick<Pack, 'name'>[]): string =>
    cards.length > 0 ? `${label}: ${cards.map(({ name }) => localize(name)).join(', ')}` : '';
  const measures = (built: typeof village.built): Pick<Pack, 'name'>[] =>
    built.map(({ measure }) => at(pack.measures, measure));
  const played = village.played.filter((one) => one.round === round);
  return [
    list(text.built, measures(village.built.filter((one) => one.round === round))),
    list(
      text.played,
      played.map(({ advantage }) => at(pack.advantages, advantage)),
    ),
    list(text.unpaid, measures(village.built.filter(({ isUnpaid }) => isUnpaid))),
    damage.exposure > 0 ? text.exposure(damage.exposure) : '',
    damage.relief > 0 ? text.relief(damage.relief) : '',
  ].filter(Boolean);
}

/** Steps through a table's rounds: the cards, the flood, each village's marks, and the notes. */
@customElement('round-replay')
export class RoundReplay extends AppElement {
  static override styles = [
    debriefStyles,
    css`
      die-face {
        font-size: var(--text-largest);
      }

      .news {
        --column: 18rem;
      }

      .flood {
        padding: var(--space-5) var(--space-6);
        gap: var(--space-2);
      }

      figcaption {
        justify-content: space-between;
      }

      .flood-map ul {
        font-size: var(--text-smaller);
      }
    `,
  ];

  @property({ attribute: false }) game?: Game;
  @state() private round = 1;

  override render(): View {
    const { game, round } = this;
    const record = game?.state.history[round - 1];
    if (!game || !record) return nothing;
    const { state } = game;
    return html`<div class="stack">
      ${this.renderSteps(state.history)} ${this.renderNews(state.pack, record)}
      <div class="columns villages">
        ${reviewsOf(state).map((review) => this.renderVillage(review))}
      </div>
      <map-legend .states=${['marked', 'held', 'flooded'] as const}></map-legend>
      ${logList(gameLog(game).filter((entry) => entry.round === round))}
    </div>`;
  }

  private renderSteps(history: readonly RoundRecord[]): TemplateResult {
    const text = localize(replayMessages);
    const step = (label: string, shape: IconNode, round: number): TemplateResult => {
      const exists = round >= 1 && round <= history.length;
      return html`<button
        class="button quiet"
        aria-label=${label}
        aria-disabled=${exists ? 'false' : 'true'}
        @click=${() => exists && (this.round = round)}
      >
        ${icon(shape)}
      </button>`;
    };
    return html`<div class="row screen-only" role="group" aria-label=${text.rounds}>
      ${step(text.previous, ChevronLeft, this.round - 1)}
      ${history.map(
        ({ round }) =>
          html`<button
            class="button"
            aria-pressed=${round === this.round}
            @click=${() => (this.round = round)}
          >
            ${text.round(round)}
          </button>`,
      )}
      ${step(text.next, ChevronRight, this.round + 1)}
    </div>`;
  }

  private renderNews(pack: Pack, record: RoundRecord): TemplateResult {
    const text = localize(replayMessages);
    const { year, round, die, isTyped, event, hardTime } = record;
    const flood = at(floodsOfYear(pack, year), die - 1);
    const cards = [
      { type: 'event', card: pack.events[event ?? -1] },
      { type: 'hardTime', card: pack.hardTimes[hardTime ?? -1] },
    ] as const;
    return html`<div class="columns news">
      <div class="panel flood stack" aria-live="polite">
        <p class="hint">
          ${text.heading(year, round)} · ${text.die(die)} ${isTyped ? `(${text.realDie})` : nothing}
        </p>
        <h2><die-face .value=${die} aria-hidden="true"></die-face> ${localize(flood.name)}</h2>
        <p>${localize(flood.story)}</p>
      </div>
      ${cards.map(({ type, card }) =>
        card
          ? html`<story-card banner .type=${type} .card=${card} .pack=${pack}></story-card>`
          : nothing,
      )}
    </div>`;
  }

  private renderVillage(review: Review): TemplateResult {
    const text = localize(replayMessages);
    const played = review.rounds[this.round - 1];
    return html`<figure class="flood-map stack">
      <figcaption class="row village-name">
        <span>${villageLabel(review)}</span>
        <span>${played ? text.damage(played.damage.total) : text.out}</span>
      </figcaption>
      ${played ? this.renderRound(review, played) : nothing}
    </figure>`;
  }

  private renderRound(review: Review, played: PlayedRound): TemplateResult {
    const text = localize(replayMessages);
    const { conditions, village, damage } = played;
    return html`<village-map
        compact
        .mark=${review.village.card}
        .marks=${village.marks}
        .water=${sheetOf(floodFor(conditions, village, conditions.die).houses)}
        .built=${tracesOf(conditions, village)}
      ></village-map>
      <ul>
        <li><b>${text.standing(village.marks.length, village.flooded + damage.total)}</b></li>
        ${deedsOf(played).map((deed) => html`<li>${deed}</li>`)}
      </ul>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'round-replay': RoundReplay;
  }
}
