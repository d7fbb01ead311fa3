import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { at } from '../../../../../common/lists.ts';
import { recordKind } from '../../../../../lesson/lesson.record.ts';
import type { Lesson } from '../../../../../lesson/lesson.ts';
import type { OpenRecord } from '../../../../../storage/open-record.ts';
import { RecordPage } from '../../../../../storage/record-page.ts';
import { Projector } from '../../../../../classroom/phones/projector.ts';
import { askToConfirm } from '../../../../../ui/confirm-dialog.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import { ScreenAwake } from '../../../../../ui/screen-awake.ts';
import { pressShortcut } from '../../../../../ui/shortcuts.ts';
import { showToast } from '../../../../../ui/toast-area.ts';
import type { Move } from '../../../rules/moves.ts';
import { isUnderWay } from '../../../rules/remarks.ts';
import type { GameView } from '../../../rules/state.ts';
import { isRetyped, takebackOf } from '../../../rules/undo.ts';
import '../ending/game-footnotes.ts';
import '../game-stage.ts';
import { sessionOf, type TableSession } from '../../../../../lesson/table-session.ts';
import { describeRefusal, nameOfSeat } from '../wording.ts';
import './game-recap.ts';
import { pageMessages } from './messages.ts';
import './play-bar.ts';
import { currentPace, PACES } from '../../../../../session/pace.ts';

const RECAP_AFTER_MS = 10 * 60_000;

/** One table's game on one screen. */
@customElement('play-page')
export class PlayPage extends RecordPage<Lesson> {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
    }

    /* Last on a small screen, where its buttons cover the bottom edge. */
    game-stage {
      flex: 1;
      order: 1;
    }

    modal-dialog {
      --dialog-width: 70rem;
    }

    @media screen and (width >= 56rem) and (height >= 34rem) {
      :host(:not([finished])) {
        height: 100dvh;
      }

      game-stage {
        order: 0;
      }
    }
  `;

  @property() tableId?: string;
  @state() private needsRecap = false;

  protected readonly kind = recordKind;
  protected readonly awake = new ScreenAwake(this);
  private readonly projector = new Projector(this);
  private game?: TableSession;
  private stopWatching?: () => void;
  private undone?: { move: Move; revision: number };

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'keydown', (event: KeyboardEvent) => pressShortcut(this.renderRoot, event));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
  }

  protected override willUpdate(): void {
    if (this.record && !this.game) this.begin(this.record);
    if (this.isConnected && !this.needsRecap) {
      this.stopWatching ??= this.game?.watch({
        pace: () => PACES[currentPace()],
        isElsewhere: (seat) => this.projector.isElsewhere(seat),
      });
    }
    this.toggleAttribute('finished', this.game?.state.phase === 'over');
  }

  private begin(record: OpenRecord<Lesson>): void {
    const { tables, updatedAt } = record.data;
    const table = tables.find(({ id }) => id === this.tableId) ?? at(tables, 0);
    const game = sessionOf(record, table.id);
    const { state } = game;
    this.needsRecap =
      isUnderWay(state) && state.history.length > 0 && Date.now() - updatedAt > RECAP_AFTER_MS;
    this.game = game;
    this.projector.show(record, game);
    this.listen(game, 'change', () => this.requestUpdate());
    game.play();
  }

  private play(game: TableSession, moves: readonly Move[]): void {
    const played = game.play(...moves);
    if (!played.ok) showToast({ text: describeRefusal(played.error) });
  }

  private async undo(game: TableSession): Promise<void> {
    const undo = game.planUndo();
    if (!undo) return;
    const move = at(undo.undone, 0);
    const takeback = takebackOf(undo);
    if (takeback) {
      const { undoPast } = localize(pageMessages);
      const { confirm } = undoPast;
      const text = isRetyped(move, game.lesson.settings) ? undoPast.realDie : undoPast.text;
      if (!(await askToConfirm({ heading: undoPast[takeback.revealed], text, confirm }))) return;
    }
    game.undo();
    this.undone = { move, revision: game.table.revision };
    // The teacher's moves leave the step as it is, so nothing else would show what was undone.
    const names: Partial<Record<Move['type'], string>> = localize(pageMessages).undone;
    const village = 'seat' in move ? ` (${nameOfSeat(game.state, move.seat)})` : '';
    if (names[move.type]) showToast({ text: `${names[move.type]}${village}.` });
  }

  protected override renderRecord(): TemplateResult {
    const { game, undone } = this;
    if (!game) return html``;
    const { lesson, table, state } = game;
    const turns = game.turns
      .filter((seat) => !this.projector.isElsewhere(seat))
      .map((seat) => game.view(seat));
    const view = turns[0] ?? game.view(null);
    const play = ({ detail }: CustomEvent<Move[]>): void => this.play(game, detail);
    return html`
      <play-bar
        .game=${game}
        .view=${view}
        @moves=${play}
        @undo=${() => this.undo(game)}
      ></play-bar>
      <game-stage
        isTable
        .isProjected=${lesson.plan?.equipment === 'screen'}
        .view=${view}
        .turns=${turns}
        .settings=${lesson.settings}
        .intent=${game.intent}
        .undone=${undone?.revision === table.revision ? undone.move : undefined}
        @moves=${play}
        @hurry=${() => game.hurry()}
      >
        ${state.phase === 'over' ? html`<game-footnotes .lesson=${lesson} .table=${table}></game-footnotes>` : nothing}
      </game-stage>
      ${this.projector.renderBar()} ${this.needsRecap ? this.renderRecap(view) : nothing}
    `;
  }

  private renderRecap(view: GameView): TemplateResult {
    const resume = (): void => void (this.needsRecap = false);
    return html`<modal-dialog .heading=${localize(pageMessages).recap.heading} @close=${resume}>
      <game-recap .state=${view} @resume=${resume}></game-recap>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'play-page': PlayPage;
  }
}
