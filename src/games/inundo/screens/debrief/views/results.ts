import { html, nothing, type TemplateResult } from 'lit';
import { markColors, villageShape } from '../../../../../art/village-marks.ts';
import type { View } from '../../../../../classroom/debrief/layout.ts';
import type { Kind } from '../../../../../common/kinds.ts';
import { formatList, formatNumber } from '../../../../../common/language.ts';
import { at, range } from '../../../../../common/lists.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import { lessonMessages } from '../../../../../lesson/messages.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import {
  placeOf,
  totalOf,
  type GameFigures,
  type VillageFigures,
} from '../../../analysis/figures.ts';
import type { Review } from '../../../analysis/review.ts';
import { debriefMessages } from '../messages.ts';
import { hasFigures, nameOf, type Game } from '../scope.ts';
import { sheetMessages, sheetRemarks } from './sheet-limits.ts';

/** Sets the colours that the shared styles read. */
export function kindColors(kind: Kind): string {
  return `--kind: var(--${kind}); --kind-pale: var(--${kind}-pale)`;
}

export function markedName({ mark, name }: Pick<VillageFigures, 'mark' | 'name'>): TemplateResult {
  return html`${villageShape(mark)} ${name}`;
}

export function villageLabel(review: Review): TemplateResult {
  return markedName({ mark: review.village.card, name: nameOf(review) });
}

export function studentList(students: readonly string[]): View {
  return students.length > 0
    ? html`<p class="typed">${formatList(language(), students)}</p>`
    : nothing;
}

function scores(village: VillageFigures): TemplateResult {
  const text = localize(debriefMessages);
  const { points } = village;
  return html`${text.flooded} <b>${totalOf(village, 'damage')}</b> · ${text.points}
    <b>${points === undefined ? '–' : formatNumber(language(), points)}</b>`;
}

/** What became of the mayor, without which the places would not follow from the scores. */
function fate({ thrownOutIn }: VillageFigures, electionPlace?: number | null): View {
  const text = localize(debriefMessages);
  if (thrownOutIn) return html`<small>${text.thrownOut(thrownOutIn)}</small>`;
  return electionPlace ? html`<small>${text.electionPlace(electionPlace)}</small>` : nothing;
}

export function resultCard(figures: GameFigures, seat: Seat): TemplateResult {
  const text = localize(debriefMessages);
  const village = at(figures.villages, seat);
  const place = placeOf(figures, seat);
  const isWinner = place === 1 && figures.villages.length > 1;
  const label = isWinner ? text.winner : place ? text.place(place) : text.noPlace;
  return html`<div class="result" style=${markColors(village.mark)}>
    <span class="medal ${isWinner ? 'won' : ''}" role="img" aria-label=${label}
      >${place ?? '–'}</span
    >
    <span>
      <span class="village-name">${markedName(village)}</span>
      ${village.mayors ? html`<small>${village.mayors}</small>` : nothing}
    </span>
    <span>${scores(village)}</span> ${fate(village, figures.standings?.[seat]?.places.election)}
  </div>`;
}

function remarksNotice({ diceRemarks, sheet }: Game): View {
  const remarks = [...diceRemarks.map(({ text }) => text), ...(sheet ? sheetRemarks(sheet) : [])];
  return remarks.length > 0 ? html`<p class="notice">${remarks.join(' ')}</p>` : nothing;
}

/** In seat order, as in the charts. */
export function resultCards(game: Game): TemplateResult {
  const { figures } = game;
  return html`<div class="columns villages">
      ${figures.villages.map((_, seat) => resultCard(figures, seat))}
    </div>
    ${remarksNotice(game)}`;
}

function standingRows(figures: GameFigures): TemplateResult[] {
  const rank = (seat: Seat): number => figures.standings?.[seat]?.place ?? 0;
  const seats = range(figures.villages.length).sort((a, b) => rank(a) - rank(b));
  return seats.map((seat) => {
    const village = at(figures.villages, seat);
    const place = placeOf(figures, seat);
    const share = Math.min(1, totalOf(village, 'damage') / figures.limit);
    return html`<li style="${markColors(village.mark)}; --share: ${share}">
      <b>${place ? `${place}.` : nothing}</b>
      <span class="row"><span>${markedName(village)}</span> <small>${scores(village)}</small></span>
      <span class="meter"></span>
      ${fate(village)}
    </li>`;
  });
}

/** How far a table is, unless it has finished. */
function progressHint(game: Game): string | undefined {
  const { state, figures, sheet } = game;
  const { empty, incomplete } = localize(sheetMessages);
  if (!hasFigures(game)) return empty;
  if (sheet) return figures.standings ? undefined : incomplete;
  return state.phase === 'over'
    ? undefined
    : localize(lessonMessages).round(state.round, state.lastRound);
}

/** Each table's standings. With `open`, its name opens its own debrief. */
export function tableCards(games: readonly Game[], open?: (id: string) => void): TemplateResult {
  const cards = games.map((game) => {
    const { table, name, figures } = game;
    const hint = progressHint(game);
    const results = html`<ol class="standings">
        ${standingRows(figures)}
      </ol>
      ${remarksNotice(game)}`;
    return html`<section class="panel question">
      <h3>
        ${open ? html`<button class="link" @click=${() => open(table.id)}>${name}</button>` : name}
      </h3>
      ${hint ? html`<p class="hint">${hint}</p>` : nothing} ${hasFigures(game) ? results : nothing}
    </section>`;
  });
  return html`<div class="columns tables">${cards}</div>`;
}
