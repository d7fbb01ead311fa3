import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Presentation, Printer } from 'lucide';
import { standardPack } from '../../pack/shipped-packs.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import '../../../../classroom/timetable/lesson-timetable.ts';
import { propose, TIME_PRESETS, TYPICAL_CLASS } from '../../../../classroom/planning/proposal.ts';
import { introMessages } from './intro-messages.ts';
import { guideMessages } from './messages.ts';
import { links } from '../../../../common/links.ts';
import { inundoLinks } from '../../links.ts';
import { MAX_SEATS } from '../../rules/move-schema.ts';
import { pacing } from '../planning/pacing.ts';

interface Chapter {
  title: string;
  lead?: string;
  items: readonly string[];
}

function chapter({ title, lead, items }: Chapter, ending?: TemplateResult): TemplateResult {
  return html`
    <section class="stack">
      <h2>${title}</h2>
      ${lead && html`<p>${lead}</p>`}
      <ul>
        ${items.map((item) => html`<li>${item}</li>`)}
      </ul>
      ${ending}
    </section>
  `;
}

/** Everything that a teacher needs before the first lesson, on screen or on paper. */
@customElement('teacher-guide')
export class TeacherGuide extends AppElement {
  static override styles = css`
    .page {
      gap: var(--space-7);
      max-width: 52rem;
    }

    ul,
    ol,
    dl,
    dd {
      margin: 0;
    }

    li + li {
      margin-top: var(--space-3);
    }

    dt {
      font-weight: 600;
    }

    .pair {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
      gap: var(--space-5);
    }

    code {
      font-size: var(--text-lead);
    }

    @media print {
      .page {
        display: block;
        padding: 0;
        font-size: var(--text-paper-lead);
      }

      section {
        margin-top: var(--space-6);
        break-inside: avoid;
      }

      .panel {
        padding: var(--space-4);
        box-shadow: none;
      }
    }
  `;

  override render(): TemplateResult {
    const text = localize(guideMessages);
    return html`
      <div class="page">
        <header class="stack">
          <h1>${text.title}</h1>
          <p>${text.summary}</p>
          <div class="row screen-only">
            <a class="button primary" href=${links.plan()}>${text.plan}</a>
            <a class="button" href=${inundoLinks.intro()}>${icon(Presentation)} ${text.project}</a>
            <button class="button" @click=${() => print()}>${icon(Printer)} ${text.print}</button>
          </div>
        </header>
        ${chapter(text.aims)} ${chapter(text.before)} ${this.renderIntro()} ${this.renderPlans()}
        ${chapter(text.during)} ${this.renderMisconceptions()} ${chapter(text.assessment)}
        ${chapter(text.curriculum, html`<p class="hint">${text.curriculum.note}</p>`)}
        ${chapter(text.devices, html`<p class="panel"><code>inundo serve --host</code></p>`)}
      </div>
    `;
  }

  private renderIntro(): TemplateResult {
    const { title, lead } = localize(guideMessages).intro;
    const slides = Object.values(localize(introMessages).slides(standardPack().rules, 'some'));
    return html`
      <section class="stack">
        <h2>${title}</h2>
        <p>${lead}</p>
        <ol>
          ${slides.map((slide) => html`<li><strong>${slide.title}.</strong> ${slide.text}</li>`)}
        </ol>
      </section>
    `;
  }

  /** The same timetables that the set-up proposes. */
  private renderPlans(): TemplateResult {
    const text = localize(guideMessages).plans;
    const plan = (preset: 'single' | 'double'): TemplateResult => {
      const sessions = TIME_PRESETS[preset];
      const answers = { ...TYPICAL_CLASS, sessions, isFirstTime: preset === 'single' };
      const { activities } = propose(pacing, { pack: standardPack(), own: {} }, answers, [
        MAX_SEATS,
      ]);
      return html`
        <div class="panel stack">
          <h3>${text[preset]}</h3>
          <p>${text[`${preset}Note`]}</p>
          <lesson-timetable .plan=${{ sessions, activities }}></lesson-timetable>
        </div>
      `;
    };
    return html`
      <section class="stack">
        <h2>${text.title}</h2>
        <p>${text.lead}</p>
        <div class="pair">${plan('single')} ${plan('double')}</div>
      </section>
    `;
  }

  private renderMisconceptions(): TemplateResult {
    const { title, items } = localize(guideMessages).misconceptions;
    return html`
      <section class="stack">
        <h2>${title}</h2>
        <dl class="pair">
          ${items.map(
            ({ belief, answer }) => html`
              <div class="panel">
                <dt><q>${belief}</q></dt>
                <dd>${answer}</dd>
              </div>
            `,
          )}
        </dl>
      </section>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'teacher-guide': TeacherGuide;
  }
}
