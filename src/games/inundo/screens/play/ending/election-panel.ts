import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { at } from '../../../../../common/lists.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { advances } from '../../../../../ui/rest.ts';
import { mayorSpeech } from '../../../bots/wording.ts';
import { canCount, candidatesOf, rivalsOf } from '../../../rules/election.ts';
import type { Move } from '../../../rules/moves.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { SeatView } from '../../../rules/state.ts';
import { ELECTION, stepOf, type Choices } from '../choices.ts';
import { TurnPanel, type TurnLayout } from '../turns/turn-panel.ts';
import { turnPanelStyles } from '../turns/turn-panel.styles.ts';
import '../village-record.ts';
import './ballot-form.ts';
import './election-dice.ts';
import { endingMessages } from './messages.ts';

/**
 * The speeches, and the three ways to vote.
 * @fires hurry - when computer mayors should cast their ballots
 */
@customElement('election-panel')
export class ElectionPanel extends TurnPanel {
  static override styles = [
    turnPanelStyles,
    css`
      .records {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
        gap: var(--space-4);
        --map-height: 21vh;
      }

      @media (height <= 34rem) {
        .records {
          font-size: var(--text-small);
        }
      }

      q {
        font-size: var(--text-small);
        line-height: 1.25;
      }

      ballot-form,
      election-dice {
        align-self: center;
      }
    `,
  ];

  @property({ attribute: false }) turns: readonly SeatView[] = [];
  /** Whether this device chooses how to vote, and counts. */
  @property({ type: Boolean }) isTable = false;
  /** The whole class sees this screen, so no ballot cast on it is secret. */
  @property({ type: Boolean }) isProjected = false;
  private shown?: string;

  /** Until a way of voting is chosen, it is time for speeches. */
  private get vote(): Choices {
    return this.choice.get(ELECTION);
  }

  private setVote(change: Choices): void {
    this.choice.set(change, ELECTION);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // Undoing a ballot opens the vote again.
    const before = changed.get('view');
    if (before && before.audienceSize > this.view.audienceSize)
      this.setVote({ isAudienceDone: false });
  }

  protected override updated(): void {
    const { voting, isAudienceDone = false } = this.vote;
    const voter = voting === 'mayors' ? this.turns[0]?.seat : undefined;
    const shown = [voting, voter, isAudienceDone].join();
    if (shown !== this.shown) this.focusPrompt();
    this.shown = shown;
  }

  protected override layout(): TurnLayout {
    const { view, isTable } = this;
    const { voting, isAudienceDone } = this.vote;
    const [voter] = this.turns;
    if (isTable && canCount(view) && (view.audienceSize === 0 || isAudienceDone))
      return this.diceLayout();
    if (isTable && (voting === 'audience' || voting === 'hands'))
      return this.audienceLayout(voting);
    return voting === 'mayors' && voter ? this.ballotLayout(voter) : this.speechesLayout();
  }

  private speechesLayout(): TurnLayout {
    const { view } = this;
    const text = localize(endingMessages).speeches;
    const candidates = candidatesOf(view);
    const isOwn = (seat: Seat): number => Number(!this.isTable && seat === view.seat);
    return {
      title: text.title,
      why: text.why,
      hasNews: false,
      work: html`<div class="records" tabindex="0">
        ${candidates.sort((a, b) => isOwn(b) - isOwn(a)).map((seat) => this.renderRecord(seat))}
      </div>`,
      actions: this.renderWaysToVote(),
    };
  }

  private renderRecord(seat: Seat): TemplateResult {
    const { view } = this;
    const speech = at(view.villages, seat).mayor && mayorSpeech({ ...view, seat }, language());
    return speech
      ? html`<village-record brief .state=${view} .seat=${seat}><q>${speech}</q></village-record>`
      : html`<village-record brief .state=${view} .seat=${seat}></village-record>`;
  }

  private renderWaysToVote(): TemplateResult {
    const text = localize(endingMessages).speeches;
    const startVote = (): void => {
      this.setVote({ voting: 'mayors' });
      if (this.turns.length === 0) this.emit('hurry');
    };
    const isForPhones = this.view.villages.some(({ todo, mayor }) => todo && !mayor);
    const vote =
      this.turns.length > 0 || (this.isTable && !isForPhones)
        ? this.renderConfirm(text.mayors, startVote)
        : html`<p class="status">${text.waiting}</p>`;
    if (!this.isTable) return vote;
    const showHands = (): void => this.setVote({ voting: 'hands' });
    const other = (label: string, choose: () => void): TemplateResult =>
      html`<button class="button" ${advances()} @click=${choose}>${label}</button>`;
    const hasBallots = this.view.audienceSize > 0;
    const prefersHands = this.isProjected && this.turns.length > 0 && !hasBallots;
    const main = prefersHands ? this.renderConfirm(text.hands, showHands) : vote;
    return html`
      <button
        class="button quiet"
        ${advances()}
        @click=${() => this.send({ type: 'skipElection' })}
      >
        ${text.skip}
      </button>
      ${prefersHands ? other(text.mayors, startVote) : other(text.hands, showHands)}
      ${other(text.audience, () => this.setVote({ voting: 'audience' }))}
      ${hasBallots ? this.renderCount() : main}
    `;
  }

  private ballotLayout(voter: SeatView): TurnLayout {
    const { seat } = voter;
    const text = localize(endingMessages).vote;
    return {
      seat,
      title: text.mayorTitle,
      why: this.isTable ? text.mayorWhy : '',
      hasNews: false,
      work: this.renderBallot(voter, (ranking) => this.send({ type: 'ballot', seat, ranking })),
      actions: this.renderBack(),
    };
  }

  private audienceLayout(step: 'audience' | 'hands'): TurnLayout {
    const { view } = this;
    const text = localize(endingMessages).vote;
    const cast = (ranking: readonly Seat[]): void =>
      step === 'hands'
        ? this.finish({ type: 'showOfHands', ranking })
        : this.send({ type: 'audienceBallot', ranking });
    return {
      title: step === 'hands' ? text.handsTitle : text.audienceTitle(view.audienceSize + 1),
      why: step === 'hands' ? text.handsWhy : text.audienceWhy,
      hasNews: false,
      work: this.renderBallot(undefined, cast),
      actions: html`${this.renderBack()}
      ${step === 'audience' && view.audienceSize > 0 ? this.renderCount() : nothing}`,
    };
  }

  private diceLayout(): TurnLayout {
    const { title, why } = localize(endingMessages).dice;
    const work = html`<election-dice .state=${this.view} .choices=${this.choices}></election-dice>`;
    const actions = this.vote.isAudienceDone ? this.renderBack() : nothing;
    return { title, why, hasNews: false, work, actions };
  }

  /** Ends an audience's vote. Real dice have still to be typed in. */
  private finish(...moves: Move[]): void {
    this.setVote({ isAudienceDone: this.settings.realDice });
    this.send(...moves, ...(this.settings.realDice ? [] : [{ type: 'count' } as const]));
  }

  private renderCount(): TemplateResult {
    const label = localize(endingMessages).vote.count(this.view.audienceSize);
    return html`<button class="button primary" ${advances()} @click=${() => this.finish()}>
      ${label}
    </button>`;
  }

  private renderBack(): TemplateResult {
    const goBack = (): void => {
      this.setVote({ voting: undefined, isAudienceDone: false, ranking: undefined });
      // Whoever opens the vote again must not find somebody's ballot there.
      for (const turn of this.turns) this.choice.set({ ranking: undefined }, stepOf(turn));
    };
    return html`<button class="button quiet" ${advances()} @click=${goBack}>
      ${localize(endingMessages).vote.back}
    </button>`;
  }

  private renderBallot(
    voter: SeatView | undefined,
    cast: (ranking: readonly Seat[]) => void,
  ): TemplateResult {
    return html`<ballot-form
      .state=${this.view}
      .choices=${this.choices}
      .step=${voter ? stepOf(voter) : ELECTION}
      .candidates=${voter ? rivalsOf(this.view, voter.seat) : candidatesOf(this.view)}
      @ballot=${({ detail }: AppEvent<'ballot'>) => cast(detail)}
    ></ballot-form>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'election-panel': ElectionPanel;
  }
}
