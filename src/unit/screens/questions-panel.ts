import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Pencil } from 'lucide';
import { IDEA_IDS, type IdeaId } from '../../common/ideas.ts';
import { ideaLabels } from '../../editor/quiz/messages.ts';
import { writePreference } from '../../platform/preferences.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { navigate } from '../../ui/route.ts';
import { ideasOf } from '../content.ts';
import { unitLinks } from '../links.ts';
import type { Question } from '../model/questions.ts';
import { UnitPanel } from '../unit-panel.ts';
import { lastPackKey } from './create-unit.ts';
import { unitMessages } from './messages.ts';
import { editablePack } from './pack-questions.ts';

/** The unit's questions, and the way to their table in the pack. An answer shows only when asked for. */
@customElement('questions-panel')
export class QuestionsPanel extends UnitPanel {
  static override styles = [
    UnitPanel.styles,
    css`
      .lead {
        flex: 1 1 20rem;
      }

      ul {
        margin-block: 0 var(--space-2);
      }
    `,
  ];

  private editable?: Promise<string>;

  private async edit(): Promise<void> {
    const { id, game } = this.unit;
    const pack = await (this.editable ??= editablePack(this.unit));
    writePreference(lastPackKey(game), pack);
    this.change((unit) => ({ ...unit, pack, awaitsQuestions: true }));
    navigate(unitLinks.quiz(id, pack));
  }

  override render(): TemplateResult {
    const text = localize(unitMessages).questions;
    const asked = ideasOf(this.unit);
    const ideas = [...asked, ...IDEA_IDS.filter((idea) => !asked.includes(idea))];
    return html`<div class="stack">
      <div class="row">
        <p class="lead">${text.lead}</p>
        <button class="button primary" ${advances()} @click=${this.edit}>
          ${icon(Pencil)} ${text.edit}
        </button>
      </div>
      ${ideas.map((idea) => this.renderIdea(idea, asked.includes(idea)))}
    </div>`;
  }

  private renderIdea(idea: IdeaId, isAsked: boolean): TemplateResult {
    const text = localize(unitMessages).questions;
    const questions = this.unit.questions.filter((question) => question.idea === idea);
    return html`<section class="panel">
      <h2>
        ${localize(ideaLabels)[idea]}
        ${isAsked ? html`<span class="hint">${text.asked}</span>` : nothing}
      </h2>
      ${questions.length > 0 ? questions.map(renderQuestion) : html`<p>${text.none}</p>`}
    </section>`;
  }
}

function renderQuestion({ text, answers, why }: Question): TemplateResult {
  return html`<details>
    <summary>${text}</summary>
    <ul>
      ${answers.map((answer, index) => html`<li>${index === 0 ? html`<b>✓ ${answer}</b>` : answer}</li>`)}
    </ul>
    <p class="hint">${why}</p>
  </details>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'questions-panel': QuestionsPanel;
  }
}
