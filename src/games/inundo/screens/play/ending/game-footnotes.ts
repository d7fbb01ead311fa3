import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChartColumn, Send } from 'lucide';
import { links } from '../../../../../common/links.ts';
import { at, unique } from '../../../../../common/lists.ts';
import { diceRemarks, keptItsDice } from '../../../../../lesson/dice-remarks.ts';
import { stateOf, type Lesson, type Table } from '../../../../../lesson/lesson.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { plannerRating } from '../../../bots/play-out.ts';
import { rankScores, standingsOf } from '../../../rules/rankings.ts';
import { roundCount } from '../../../rules/setup.ts';
import type { Inundo } from '../../../types.ts';
import { endingMessages } from './messages.ts';

/** What the results need the lesson for: a lone village's rating, undos, and where to go next. */
@customElement('game-footnotes')
export class GameFootnotes extends AppElement {
  static override styles = css`
    .row {
      justify-content: center;
    }

    .primary {
      font-size: var(--text-lead);
    }
  `;

  @property({ attribute: false }) lesson!: Lesson<Inundo>;
  @property({ attribute: false }) table!: Table<Inundo>;

  override render(): TemplateResult {
    const { lesson, table } = this;
    const { links: labels, takebacks } = localize(endingMessages);
    const seen = unique(table.takebacks.map(({ revealed, round }) => takebacks[revealed](round)));
    const notes = [
      ...(seen.length > 0 ? [takebacks.note(seen.join(', '))] : []),
      ...(seen.length > 0 && keptItsDice(lesson, table) ? [takebacks.sameDice] : []),
      ...diceRemarks(lesson, table, language()).map(({ text }) => text),
    ];
    const handIn = html`<a class="button primary" href=${links.handIn(lesson.id, table.id)}
      >${icon(Send)} ${labels.handIn}</a
    >`;
    return html`<div class="stack">
      ${table.setup.seats.length === 1 ? this.renderRating() : nothing}
      ${notes.length > 0 ? html`<p class="notice">${notes.join(' ')}</p>` : nothing}
      <div class="row screen-only">
        ${lesson.joined ? handIn : nothing}
        <a class="button primary" href=${links.debrief(lesson.id, table.id)}
          >${icon(ChartColumn)} ${labels.debrief}</a
        >
        <a class="button" href=${links.newGame()}>${labels.again}</a>
      </div>
    </div>`;
  }

  private renderRating(): TemplateResult {
    const text = localize(endingMessages).rating;
    const { pack } = this.lesson;
    const state = stateOf(this.lesson, this.table);
    if (state.lastRound < roundCount(pack, state.short))
      return html`<p class="hint">${text.shorter}</p>`;
    const { setup } = this.table;
    // Real dice take the place of the dealt ones.
    const dice = setup.deal.dice.map((dealt, index) => state.history[index]?.die ?? dealt);
    const planner = plannerRating(pack, { ...setup, deal: { ...setup.deal, dice } });
    const ranked = rankScores([at(standingsOf(state), 0), planner]);
    const lead = at(ranked, 1).place - at(ranked, 0).place;
    const verdict = lead === 0 ? 'level' : lead > 0 ? 'better' : 'worse';
    return html`<section class="panel">
      <h3>${text.title}</h3>
      <p>${text.planner(planner.flooded, planner.points)} <b>${text.verdicts[verdict]}</b></p>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-footnotes': GameFootnotes;
  }
}
