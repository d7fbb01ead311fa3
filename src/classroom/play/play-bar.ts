import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { House, Maximize, SlidersHorizontal, Undo2, type IconNode } from 'lucide';
import * as v from 'valibot';
import { links } from '../../common/links.ts';
import { wayOf } from '../../lesson/way.ts';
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
      gap: 0;
      padding-inline: var(--space-2);
    }

    h1 {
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

    @media (width <= 30rem) {
      header {
        --target: 2rem;
        font-size: var(--text-small);
      }

      h1 {
        font-size: var(--text-small);
      }

      [aria-keyshortcuts='F'],
      header language-switch {
        display: none;
      }
    }

    @media (width > 30rem) {
      .columns language-switch {
        display: none;
      }
    }

    @media (width <= 76rem) {
      .label {
        display: none;
      }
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
    const open = (which: Reference | 'tools') => (): void => void (this.dialog = which);
    const moment = gamePart.moment(session.state);
    const clock = html`<lesson-clock
      .lesson=${session.lesson}
      .moment=${moment}
      .revision=${session.table.revision}
    ></lesson-clock>`;
    return html`
      <header class="row screen-only">
        <a class="button quiet" href=${links.home()} aria-label=${text.leave} title=${text.leave}
          >${icon(House)}</a
        >
        <h1>${gamePart.heading(view)}</h1>
        ${moment.phase === 'over' ? nothing : clock}
        ${this.renderTool(Undo2, text.undo, 'U', session.planUndo() ? () => this.emit('undo') : null)}
        ${gamePart.references.map((each) => this.renderTool(each.icon, each.label(), each.key, open(each)))}
        ${this.renderTool(SlidersHorizontal, this.toolsLabel, 'M', open('tools'))}
        ${document.fullscreenEnabled ? this.renderTool(Maximize, text.fullScreen, 'F', toggleFullScreen) : nothing}
        <language-switch compact></language-switch>
      </header>
      ${dialog ? this.renderDialog(dialog) : nothing}
    `;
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
      ${icon(shape)} ${shape === Maximize ? nothing : html`<span class="label">${label}</span>`}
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
      ${this.isGuest ? nothing : gamePart.corrections?.render(scene, choice.get().edits ?? {})}
      <play-options .gamePart=${gamePart} .scene=${scene}></play-options>
      <language-switch></language-switch>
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
