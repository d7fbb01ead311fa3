import { html, type TemplateResult } from 'lit';
import { at } from '../../../../common/lists.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { villageShape } from '../../../../art/village-marks.ts';
import '../cards/measure-card.ts';
import type { StoryType } from '../cards/story-art.ts';
import '../cards/story-card.ts';
import '../cards/village-card.ts';
import { describeLimits } from '../../pack/effect-text.ts';
import type { Measure, Pack, StoryCard } from '../../pack/pack.ts';
import { setOfRound } from '../../rules/draft.ts';
import { printMessages } from './messages.ts';
import { cutOuts, inBatches } from '../../../../ui/paper/paper.ts';
import { page, roundsOf, type Sheet } from './paper.ts';

const CARDS_PER_PAGE = 9;
const OFFERS_PER_PAGE = 8;

function measuresOfRound(pack: Pack, round: number): Measure[] {
  return setOfRound(pack, round).map((card) => at(pack.measures, card));
}

function cardPages(pack: Pack, title: string, cards: TemplateResult[]): TemplateResult[] {
  return inBatches(cards, CARDS_PER_PAGE).map((batch) =>
    page(pack, title, cutOuts('cards', batch)),
  );
}

/** Every copy of every measure, each with its round, so that the sets can be sorted again. */
export const measureCards: Sheet = (pack) => {
  const text = localize(printMessages);
  const cards = roundsOf(pack).flatMap((round) =>
    measuresOfRound(pack, round).map(
      (measure) => html`
        <measure-card size="large" .measure=${measure} .pack=${pack}></measure-card>
        <small>${text.round(round)}</small>
      `,
    ),
  );
  return cardPages(pack, text.sheets.measures, cards);
};

export const storyCards: Sheet = (pack) => {
  const deck = (type: StoryType, cards: readonly StoryCard[]): TemplateResult[] =>
    cards.map((card) => html`<story-card .type=${type} .card=${card} .pack=${pack}></story-card>`);
  return cardPages(pack, localize(printMessages).sheets.cards, [
    ...deck('event', pack.events),
    ...deck('advantage', pack.advantages),
    ...deck('hardTime', pack.hardTimes),
    ...pack.villages.map(
      (village) => html`<village-card .village=${village} .pack=${pack}></village-card>`,
    ),
  ]);
};

function offer(pack: Pack, measure: Measure, number: number): TemplateResult {
  return html`<div class="offer">
    <measure-card .measure=${measure} .pack=${pack} .number=${number}></measure-card>
    <div class="stack">
      <p><b>${describeLimits(measure, pack, language()).join(' ')}</b></p>
      <p>${localize(measure.note)}</p>
      <p class="taken">
        ${localize(printMessages).takenBy}
        <span>${pack.villages.map((_, mark) => villageShape(mark))}</span>
      </p>
    </div>
  </div>`;
}

/** A round's draft on one sheet, for a class with no time for scissors. */
export const roundOffers: Sheet = (pack, rounds) =>
  roundsOf(pack)
    .slice(0, rounds)
    .flatMap((round) => {
      const offers = measuresOfRound(pack, round).map((measure, index) =>
        offer(pack, measure, index + 1),
      );
      return inBatches(offers, OFFERS_PER_PAGE).map((batch) =>
        page(pack, localize(printMessages).offer(round), html`<div class="offers">${batch}</div>`),
      );
    });
