import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { links } from '../../common/links.ts';
import { progressOf } from '../../lesson/lesson.ts';
import { wayOf } from '../../lesson/way.ts';
import { writePreference } from '../../platform/preferences.ts';
import { currentPace } from '../../session/pace.ts';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/sound.ts';
import { areShortcutsOn, setShortcutsOn } from '../../ui/shortcuts.ts';
import '../phones/phones-offer.ts';
import type { Scene, StageGame, Switch } from './contract.ts';
import { playPageMessages } from './messages.ts';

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

  @property({ attribute: false }) gamePart!: StageGame;
  @property({ attribute: false }) scene!: Scene;

  private flip({ change }: Switch): void {
    const { session } = this.scene;
    void session.record.updateWith((lesson) => ({
      ...lesson,
      settings: { ...lesson.settings, ...change },
    }));
    // A flood that waited for a real die may now roll itself.
    session.play();
  }

  override render(): TemplateResult {
    const { gamePart } = this;
    const text = localize(playPageMessages);
    const { lesson } = this.scene.session;
    const isGuest = wayOf(lesson) === 'guest';
    const switches = isGuest ? [] : gamePart.switches(lesson.settings);
    const keys = Object.entries({ ...gamePart.keys(), ...text.keys });
    return html`<div class="stack">
      ${switches.map((each) => renderSwitch(each.label, each.isOn, () => this.flip(each)))}
      ${gamePart.hasQuickComputers ? nothing : this.renderPace()}
      ${renderSwitch(text.shortcuts, areShortcutsOn(), setShortcutsOn)}
      <p class="keys row">
        ${keys.map(([key, use]) => html`<span><kbd>${key}</kbd> ${use}</span>`)}
      </p>
      ${this.renderLinks(isGuest)}
    </div>`;
  }

  private renderPace(): TemplateResult {
    const text = localize(playPageMessages);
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

  private renderLinks(isGuest: boolean): TemplateResult {
    const text = localize(playPageMessages);
    const { lesson, table, record } = this.scene.session;
    const link = (href: string, label: string): TemplateResult =>
      html`<a class="button" href=${href}>${label}</a>`;
    return html`<div class="row">
      ${lesson.joined ? link(links.handIn(lesson.id, table.id), text.handIn) : link(links.lesson(lesson.id), text.lessonPage)}
      ${progressOf(lesson, table).hasResults ? link(links.debrief(lesson.id, table.id), text.debrief) : nothing}
      ${isGuest ? nothing : html`<phones-offer .lessonId=${lesson.id}></phones-offer>`}
      <button class="button" @click=${() => record.download()}>${text.saveFile}</button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'play-options': PlayOptions;
  }
}
