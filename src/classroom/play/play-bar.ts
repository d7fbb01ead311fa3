import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { House, Maximize, SlidersHorizontal, Undo2, type IconNode } from 'lucide';
import * as v from 'valibot';
import { links } from '../../common/links.ts';
import { wayOf } from '../../lesson/way.ts';
import { onwardFrom } from '../../platform/onward.ts';
import { ChoiceController, KeptChoices } from '../../session/kept-choices.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import '../../ui/language-switch.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { advances } from '../../ui/rest.ts';
import { showToast } from '../../ui/toast-area.ts';
import '../timetable/lesson-clock.ts';
import type { Edits, Reference, Scene, StageGame } from './contract.ts';
import { playPageMessages } from './messages.ts';

const toolsSchema = v.object({ edits: v.optional(v.record(v.string(), v.string())) });

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/**
 * The round, and everything that is one step away from the game.
 * @fires undo
 * @fires moves - with the teacher's moves
 */
@customElement('play-bar')
export class PlayBar extends AppElement {
  static override styles = css`
    header.row {
      flex-wrap: nowrap;
      gap: 0;
      padding-inline: var(--space-2);
    }

    h1 {
      min-width: 0;
      margin-inline: var(--space-2) auto;
      font-size: var(--text-fluid-lead);
    }

    modal-dialog {
      --dialog-width: 68rem;
    }

    .fills-dialog {
      min-height: min(34rem, 100dvh - 9rem);
    }

    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
      gap: var(--space-7);
    }

    @media (width >= 40rem) {
      .fills-dialog {
        height: min(40rem, 100dvh - 9rem);
      }
    }

    @media (width <= 30rem), (height <= 34rem) {
      header {
        --target: 2.25rem;
      }

      header .button {
        min-height: 2.25rem;
      }
    }

    @media (width < 56rem) {
      header .label {
        display: none;
      }
    }

    .more {
      grid-column: 1 / -1;
    }
  `;

  @property({ attribute: false }) gamePart!: StageGame;
  @property({ attribute: false }) scene!: Scene;
  @state() private dialog?: Reference | 'tools';
  choices!: KeptChoices<{ edits: Edits }>;
  private readonly choice = new ChoiceController(this, () => this.step);

  /** Corrections last while others play on, but not past an undo, which alone changes this. */
  private get step(): string {
    const { revision, moves } = this.scene.session.table;
    return String(revision - moves.length);
  }

  private get isGuest(): boolean {
    return wayOf(this.scene.session.lesson) === 'guest';
  }

  private get toolsLabel(): string {
    return localize(playPageMessages)[this.isGuest ? 'options' : 'tools'];
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.choices = new KeptChoices(toolsSchema, `tools:${this.scene.gameKey}`);
    this.choices.keepOnly([this.step]);
    // Out of sight, they would be saved by surprise when the tools are next closed.
    if (this.choice.get().edits) this.dialog = 'tools';
  }

  override render(): TemplateResult {
    const { gamePart, dialog } = this;
    const { session, view } = this.scene;
    const text = localize(playPageMessages);
    const moment = gamePart.moment(session.state);
    const clock = html`<lesson-clock
      .lesson=${session.lesson}
      .moment=${moment}
      .revision=${session.table.revision}
    ></lesson-clock>`;
    return html`
      <header class="row screen-only">
        <a
          class="button quiet"
          href=${onwardFrom(session.lesson.id) ?? links.home()}
          aria-label=${text.leave}
          title=${text.leave}
          >${icon(House)}</a
        >
        <h1>${gamePart.heading(view)}</h1>
        ${moment.phase === 'over' ? nothing : clock}
        ${this.renderTool(Undo2, text.undo, 'U', session.planUndo() ? () => this.emit('undo') : null)}
        ${this.renderReferences(gamePart.references.slice(0, 1))}
        ${this.renderTool(SlidersHorizontal, this.toolsLabel, 'M', () => (this.dialog = 'tools'))}
      </header>
      <div hidden>${this.renderLesserTools()}</div>
      ${dialog ? this.renderDialog(dialog) : nothing}
    `;
  }

  private renderReferences(references: readonly Reference[]): TemplateResult[] {
    return references.map((each) =>
      this.renderTool(each.icon, each.label(), each.key, () => {
        this.saveAndClose();
        this.dialog = each;
      }),
    );
  }

  /** They show among the tools. A hidden copy keeps their keys at work. */
  private renderLesserTools(): TemplateResult {
    const { fullScreen } = localize(playPageMessages);
    return html`${this.renderReferences(this.gamePart.references.slice(1))}
    ${document.fullscreenEnabled ? this.renderTool(Maximize, fullScreen, 'F', toggleFullScreen) : nothing}`;
  }

  private renderTool(
    shape: IconNode,
    label: string,
    key: string,
    act: (() => void) | null,
  ): TemplateResult {
    return html`<button
      class="button quiet"
      aria-label=${label}
      title="${label} (${key})"
      aria-keyshortcuts=${key}
      ?disabled=${!act}
      ${shape === Undo2 ? advances() : nothing}
      @click=${() => act?.()}
    >
      ${icon(shape)} <span class="label">${label}</span>
    </button>`;
  }

  /** The switches beside the corrections act at once, so a teacher expects these to count too. */
  private saveAndClose(): void {
    const { edits } = this.choice.get();
    const made = edits && this.gamePart.corrections?.movesOf(this.scene.view, edits);
    const { moves = [], isValid = true } = made ?? {};
    const { saved, impossible } = localize(playPageMessages);
    if (!isValid || moves.length > 0) showToast({ text: isValid ? saved : impossible });
    if (moves.length > 0) this.emit('moves', moves);
    this.close();
  }

  private close(): void {
    this.choices.keepOnly([]);
    this.dialog = undefined;
  }

  private renderDialog(dialog: Reference | 'tools'): TemplateResult {
    return html`<modal-dialog
      .heading=${dialog === 'tools' ? this.toolsLabel : dialog.label()}
      @close=${this.saveAndClose}
      @moves=${this.close}
    >
      ${dialog === 'tools' ? this.renderTools() : dialog.render(this.scene.view)}
    </modal-dialog>`;
  }

  private renderTools(): TemplateResult {
    const { gamePart, scene, choice } = this;
    void import('./play-options.ts');
    const keep = ({ detail }: AppEvent<'corrections'>): void => choice.set({ edits: detail });
    return html`<div class="columns" @corrections=${keep}>
      <div class="row more">
        ${this.renderLesserTools()}
        <sound-switch labelled></sound-switch>
        <language-switch></language-switch>
      </div>
      ${this.isGuest ? nothing : gamePart.corrections?.render(scene, choice.get().edits ?? {})}
      <play-options .gamePart=${gamePart} .scene=${scene}></play-options>
    </div>`;
  }
}

declare global {
  interface AppEvents {
    undo: undefined;
  }

  interface HTMLElementTagNameMap {
    'play-bar': PlayBar;
  }
}
