import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Settings } from '../../../rules/settings.ts';
import '../../../../../classroom/phones/phones-offer.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { localize } from '../../../../../ui/localize.ts';
import { writePreference } from '../../../../../platform/preferences.ts';
import { areShortcutsOn, setShortcutsOn } from '../../../../../ui/shortcuts.ts';
import { currentPace } from '../../../../../session/pace.ts';
import type { TableSession } from '../../../../../lesson/table-session.ts';
import { pageMessages } from './messages.ts';

function renderSwitch(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${isOn}
      @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
    />
    ${label}
  </label>`;
}

/** How this screen runs the game, and where else the lesson can be opened. */
@customElement('play-options')
export class PlayOptions extends AppElement {
  static override styles = css`
    .stack {
      gap: var(--space-2);
    }

    .keys {
      gap: var(--space-1) var(--space-5);
      margin-block-end: var(--space-4);
      font-size: var(--text-small);
    }

    kbd {
      padding-inline: 0.3em;
      border: 1px solid var(--line-strong);
      border-radius: 0.25em;
      background: var(--surface);
    }
  `;

  @property({ attribute: false }) game!: TableSession;

  private change(change: Partial<Settings>): void {
    void this.game.record.updateWith((lesson) => ({
      ...lesson,
      settings: { ...lesson.settings, ...change },
    }));
    // A flood that waited for a real die may now roll itself.
    this.game.play();
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const text = localize(pageMessages).preferences;
    const { settings } = this.game.lesson;
    const teachers = html`
      ${renderSwitch(text.autoPlace, settings.autoPlace, (autoPlace) => this.change({ autoPlace }))}
      ${renderSwitch(text.realDice, settings.realDice, (realDice) => this.change({ realDice }))}
    `;
    return html`<div class="stack">
      ${settings.studentDevice ? nothing : teachers} ${this.renderPace()}
      ${renderSwitch(text.shortcuts, areShortcutsOn(), setShortcutsOn)}
      <p class="keys row">
        ${Object.entries(text.keys).map(([key, use]) => html`<span><kbd>${key}</kbd> ${use}</span>`)}
      </p>
      ${this.renderLinks()}
    </div>`;
  }

  private renderPace(): TemplateResult {
    const text = localize(pageMessages).preferences;
    return html`<label class="row">
      ${text.pace}
      <select
        @change=${({ target }: Event) => writePreference('pace', (target as HTMLSelectElement).value)}
      >
        ${Object.entries(text.paces).map(
          ([pace, label]) =>
            html`<option value=${pace} ?selected=${pace === currentPace()}>${label}</option>`,
        )}
      </select>
    </label>`;
  }

  private renderLinks(): TemplateResult {
    const text = localize(pageMessages).preferences;
    const { lesson, table, record, state } = this.game;
    const link = (page: string, label: string): TemplateResult =>
      html`<a class="button" href="#/${page}">${label}</a>`;
    return html`<div class="row">
      ${lesson.joined ? link(`hand-in/${lesson.id}/${table.id}`, text.handIn) : link(`lesson/${lesson.id}`, text.lessonPage)}
      ${state.history.length > 0 ? link(`debrief/${lesson.id}/${table.id}`, text.debrief) : nothing}
      ${lesson.settings.studentDevice ? nothing : html`<phones-offer .lessonId=${lesson.id}></phones-offer>`}
      <button class="button" @click=${() => record.download()}>${text.saveFile}</button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'play-options': PlayOptions;
  }
}
