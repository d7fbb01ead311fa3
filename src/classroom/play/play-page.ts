import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { at } from '../../common/lists.ts';
import { progressOf, type Lesson } from '../../lesson/lesson.ts';
import { sessionOf, type TableSession } from '../../lesson/table-session.ts';
import { currentPace, PACES } from '../../session/pace.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import { askToConfirm } from '../../ui/confirm-dialog.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { advances } from '../../ui/rest.ts';
import { ScreenAwake } from '../../ui/screen-awake.ts';
import { pressShortcut } from '../../ui/shortcuts.ts';
import { showToast } from '../../ui/toast-area.ts';
import { LessonPageBase } from '../lesson-page-base.ts';
import { Projector } from '../phones/projector.ts';
import type { Scene } from './contract.ts';
import { playPageMessages } from './messages.ts';
import './play-bar.ts';

const RECAP_AFTER_MS = 10 * 60_000;

/** One table's game on one screen. */
@customElement('play-page')
export class PlayPage extends LessonPageBase<'stage'> {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
    }

    .stage {
      display: contents;
    }

    .stage > * {
      flex: 1;
    }

    modal-dialog {
      --dialog-width: 70rem;
    }

    .resume {
      justify-self: end;
    }

    @media screen and (width >= 56rem), screen and (height > 34rem) {
      :host(:not([finished])) {
        height: 100dvh;
      }
    }
  `;

  @property() tableId?: string;
  @state() private needsRecap = false;

  protected readonly partName = 'stage';
  protected readonly awake = new ScreenAwake(this);
  private readonly projector = new Projector(this);
  private game?: TableSession;
  private stopWatching?: () => void;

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
        pace: () => (this.gamePart.hasQuickComputers ? 0 : PACES[currentPace()]),
        isElsewhere: (seat) => this.projector.isElsewhere(seat),
      });
    }
    this.toggleAttribute('finished', !!this.game && this.phaseOf(this.game) === 'over');
  }

  private phaseOf({ state }: TableSession): string {
    return this.gamePart.moment(state).phase;
  }

  private begin(record: OpenRecord<Lesson>): void {
    const { tables, updatedAt } = record.data;
    const table = tables.find(({ id }) => id === this.tableId) ?? at(tables, 0);
    const game = sessionOf(record, table.id);
    const isUnderWay = this.phaseOf(game) === 'round' && progressOf(record.data, table).hasResults;
    this.needsRecap = isUnderWay && Date.now() - updatedAt > RECAP_AFTER_MS;
    this.game = game;
    this.projector.show(record, game);
    this.listen(game, 'change', () => this.requestUpdate());
    game.play();
  }

  private play(game: TableSession, moves: AppEvents['moves']): void {
    const played = game.play(...moves);
    if (!played.ok) showToast({ text: this.gamePart.describeRefusal(played.error) });
  }

  private async undo(game: TableSession): Promise<void> {
    const { gamePart } = this;
    const undo = game.planUndo();
    const question = undo && gamePart.undoQuestion(undo, game.lesson.settings);
    const confirm = localize(playPageMessages).confirmUndo;
    if (question && !(await askToConfirm({ ...question, confirm }))) return;
    if (!game.undo()) return;
    const names = game.undone.flatMap((move) => gamePart.describeUndone(move, game.state) ?? []);
    if (names.length > 0) showToast({ text: names.join(' ') });
  }

  private sceneOf(session: TableSession): Scene {
    const turns = session.turns
      .filter((seat) => !this.projector.isElsewhere(seat))
      .map((seat) => session.view(seat));
    const gameKey = `${session.tableId}:${session.lesson.id}`;
    return { session, turns, view: turns[0] ?? session.view(null), gameKey };
  }

  protected override renderRecord(): TemplateResult {
    const { game, gamePart } = this;
    if (!game) return html``;
    const scene = this.sceneOf(game);
    const play = ({ detail }: AppEvent<'moves'>): void => this.play(game, detail);
    return html`
      <play-bar
        .gamePart=${gamePart}
        .scene=${scene}
        @moves=${play}
        @undo=${() => this.undo(game)}
      ></play-bar>
      <div class="stage" @moves=${play} @hurry=${() => game.hurry()}>${gamePart.stage(scene)}</div>
      ${this.projector.renderBar()} ${this.needsRecap ? this.renderRecap(scene) : nothing}
    `;
  }

  private renderRecap({ view }: Scene): TemplateResult {
    const text = localize(playPageMessages);
    const resume = (): void => void (this.needsRecap = false);
    return html`<modal-dialog .heading=${text.recap} @close=${resume}>
      <div class="stack">
        ${this.gamePart.recap(view)}
        <button class="button primary resume" ${advances()} @click=${resume}>${text.resume}</button>
      </div>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'play-page': PlayPage;
  }
}
