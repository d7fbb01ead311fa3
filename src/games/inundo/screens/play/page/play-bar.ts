import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  BookOpen,
  House,
  Map as MapIcon,
  Maximize,
  SlidersHorizontal,
  Undo2,
  type IconNode,
} from 'lucide';
import { at } from '../../../../../common/lists.ts';
import '../../../../../classroom/timetable/lesson-clock.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import '../../../../../ui/language-switch.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import { advances } from '../../../../../ui/rest.ts';
import { showToast } from '../../../../../ui/toast-area.ts';
import '../../board/flood-zones.ts';
import { tracesOf } from '../../board/village-traces.ts';
import '../../help/inundo-rules.ts';
import { isUnderWay } from '../../../rules/remarks.ts';
import { yearOfRound } from '../../../rules/setup.ts';
import type { GameView } from '../../../rules/state.ts';
import type { TableSession } from '../../../../../lesson/table-session.ts';
import { kindOfSeat } from '../wording.ts';
import { pageMessages } from './messages.ts';
import './play-options.ts';
import './teacher-corrections.ts';

type Dialog = 'zones' | 'rules' | 'tools';

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/**
 * The round, and everything that is one step away from the game.
 * @fires undo
 * @fires moves - with the teacher's moves
 * @slot - further controls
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

    .zones,
    .rules,
    .tools {
      --dialog-width: 68rem;
    }

    flood-zones {
      min-height: min(34rem, 100dvh - 9rem);
    }

    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
      gap: var(--space-7);
    }

    @media (width >= 40rem) {
      flood-zones {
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

  @property({ attribute: false }) game!: TableSession;
  @property({ attribute: false }) view!: GameView;
  @state() private dialog?: Dialog;

  override render(): TemplateResult {
    const { game, view, dialog } = this;
    const text = localize(pageMessages);
    const open = (which: Dialog) => (): void => void (this.dialog = which);
    return html`
      <header class="row screen-only">
        <a class="button quiet" href="#/" aria-label=${text.leave} title=${text.leave}
          >${icon(House)}</a
        >
        <h1>${this.heading()}</h1>
        <slot></slot>
        ${view.phase === 'over' ? nothing : html`<lesson-clock .lesson=${game.lesson} .state=${game.state}></lesson-clock>`}
        ${this.renderTool(Undo2, text.undo, 'U', game.planUndo() ? () => this.emit('undo') : null, true)}
        ${this.renderTool(MapIcon, text.zones, 'Z', open('zones'), true)}
        ${this.renderTool(BookOpen, text.rules, 'R', open('rules'), true)}
        ${this.renderTool(SlidersHorizontal, this.headingOf('tools'), 'M', open('tools'), true)}
        ${document.fullscreenEnabled ? this.renderTool(Maximize, text.fullScreen, 'F', toggleFullScreen) : nothing}
        <language-switch compact></language-switch>
      </header>
      ${dialog ? this.renderDialog(dialog) : nothing}
    `;
  }

  private heading(): string {
    const { view } = this;
    const text = localize(pageMessages);
    if (isUnderWay(view))
      return text.round(yearOfRound(view.pack, view.round), view.round, view.lastRound);
    return view.phase === 'election' ? text.election : text.results;
  }

  private headingOf(dialog: Dialog): string {
    const isStudents = dialog === 'tools' && this.game.lesson.settings.studentDevice;
    return localize(pageMessages)[isStudents ? 'options' : dialog];
  }

  private renderTool(
    shape: IconNode,
    label: string,
    key: string,
    act: (() => void) | null,
    isLabelled = false,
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
      ${icon(shape)} ${isLabelled ? html`<span class="label">${label}</span>` : nothing}
    </button>`;
  }

  /** The switches beside the corrections act at once, so a teacher expects these to count too. */
  private saveAndClose(): void {
    const form = this.renderRoot.querySelector('teacher-corrections');
    const changes = form?.changes() ?? [];
    const { saved, impossible } = localize(pageMessages).corrections;
    if (form && !form.isValid) showToast({ text: impossible });
    else if (changes.length > 0) showToast({ text: saved });
    if (changes.length > 0) this.emit('moves', changes);
    this.dialog = undefined;
  }

  private renderDialog(dialog: Dialog): TemplateResult {
    const content = {
      zones: () => this.renderZones(),
      rules: () => html`<inundo-rules .pack=${this.view.pack}></inundo-rules>`,
      tools: () => this.renderTools(),
    };
    return html`<modal-dialog
      class=${dialog}
      .heading=${this.headingOf(dialog)}
      @close=${this.saveAndClose}
      @moves=${() => (this.dialog = undefined)}
    >
      ${content[dialog]()}
    </modal-dialog>`;
  }

  private renderZones(): TemplateResult {
    const { view } = this;
    const seat = view.seat ?? view.leader;
    return html`<flood-zones
      .pack=${view.pack}
      .year=${yearOfRound(view.pack, view.round)}
      .lastYear=${yearOfRound(view.pack, view.lastRound)}
      .kind=${kindOfSeat(view, seat)}
      .built=${tracesOf(view, at(view.villages, seat))}
    ></flood-zones>`;
  }

  private renderTools(): TemplateResult {
    const { game } = this;
    return html`<div class="columns">
      ${game.lesson.settings.studentDevice ? nothing : html`<teacher-corrections .state=${this.view}></teacher-corrections>`}
      <play-options .game=${game}></play-options>
      <language-switch></language-switch>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'play-bar': PlayBar;
  }
}
