import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { House, Leaf, Vote } from 'lucide';
import { navigate } from '../../../../ui/route.ts';
import { at } from '../../../../common/lists.ts';
import '../board/village-map.ts';
import { sheetOf } from '../board/water-sheet.ts';
import '../cards/measure-card.ts';
import { housesOfFlood } from '../../pack/floods.ts';
import { standardPack } from '../../pack/shipped-packs.ts';
import { floodLimit } from '../../rules/villages.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import { advances } from '../../../../ui/rest.ts';
import { introMessages, type Voting } from './intro-messages.ts';
import { links } from '../../../../common/links.ts';
import type { InundoLesson } from '../../types.ts';

const SLIDES = ['village', 'flood', 'measures', 'marks', 'rankings'] as const;
const RANKINGS = [
  ['houses', House],
  ['points', Leaf],
  ['election', Vote],
] as const;
/** A presenter's clicker sends the page keys. */
const KEYS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
};

function votingIn(lesson?: InundoLesson): Voting {
  if (!lesson) return 'some';
  const { tables, pack } = lesson;
  const voting = tables.filter(({ setup }) => setup.seats.length >= pack.rules.electionVillages);
  if (voting.length === 0) return 'none';
  return voting.length === tables.length ? 'all' : 'some';
}

/** The game in two minutes, for the projector. */
@customElement('class-intro')
export class ClassIntro extends AppElement {
  static override styles = css`
    .page {
      align-items: center;
      gap: var(--space-6) var(--space-8);
      max-width: 84rem;
      padding-block: 0 var(--space-6);
    }

    .picture {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: var(--space-6);
    }

    .picture > * {
      flex: 1;
      min-width: 0;
    }

    .cards {
      display: grid;
      grid-auto-columns: minmax(0, 22rem);
      grid-auto-flow: column;
      justify-content: center;
      gap: var(--space-6);
    }

    .ranking {
      max-width: 33%;
      color: var(--brand);
      font: var(--text-fluid-heading) var(--font-display);
      text-align: center;
    }

    .ranking .icon {
      display: block;
      width: 100%;
      margin-bottom: var(--space-4);
      height: auto;
      padding: 18%;
      border: 0.3rem solid var(--brand);
      border-radius: 50%;
      background: var(--gold-pale);
      color: var(--brand);
    }

    h1 {
      font-size: var(--text-fluid-title);
    }

    .words p {
      font-size: var(--text-fluid-heading);
    }

    /* In a low or zoomed window, a slide would open on its picture alone. */
    @media (width < 56rem) and (height <= 34rem) {
      .picture {
        order: 1;
      }
    }

    @media (width >= 56rem) {
      .page {
        grid-template: 1fr auto / 3fr 2fr;
        height: calc(100vh - 4.5rem);
        min-height: 28rem;
        align-content: stretch;
      }

      .picture {
        grid-row: span 2;
        height: 100%;
        min-height: 0;
      }

      village-map {
        height: 100%;
      }
    }
  `;

  /** The lesson that is about to be played, if the teacher came from one. */
  @property({ attribute: false }) lesson?: InundoLesson;
  @state() private index = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen<KeyboardEvent>(window, 'keydown', ({ key, altKey }) => {
      if (!altKey) this.turn(KEYS[key] ?? 0);
    });
  }

  private turn(by: number): void {
    this.index = Math.min(SLIDES.length - 1, Math.max(0, this.index + by));
  }

  override render(): TemplateResult {
    const words = localize(introMessages);
    const { lesson, index } = this;
    const pack = lesson?.pack ?? standardPack();
    const limit = floodLimit({ pack, short: lesson?.tables[0]?.setup.short ?? false });
    const { title, text } = words.slides({ ...pack.rules, limit }, votingIn(lesson))[
      at(SLIDES, index)
    ];
    const isLast = index === SLIDES.length - 1;
    const leave = (): void => navigate(lesson ? links.lesson(lesson.id) : links.newGame());
    return html`
      <div class="page">
        <div class="picture">${keyed(index, this.renderPicture(pack))}</div>
        <div class="words stack" aria-live="polite">
          <h1>${title}</h1>
          <p>${text}</p>
        </div>
        <div class="row">
          <button class="button" ${advances(index === 0)} @click=${() => this.turn(-1)}>
            ${words.previous}
          </button>
          <button
            class="button primary"
            ${advances()}
            @click=${() => (isLast ? leave() : this.turn(1))}
          >
            ${isLast ? words[lesson ? 'toLesson' : 'done'] : words.next}
          </button>
          <span class="hint">${words.position(index + 1, SLIDES.length)}</span>
        </div>
      </div>
    `;
  }

  private renderPicture(pack: InundoLesson['pack']): TemplateResult {
    const slide = at(SLIDES, this.index);
    if (slide === 'rankings') {
      const { rankings } = localize(introMessages);
      const shown = RANKINGS.filter(
        ([name]) => name !== 'election' || votingIn(this.lesson) !== 'none',
      );
      return html`${shown.map(([name, shape]) => html`<p class="ranking">${icon(shape)} ${rankings[name]}</p>`)}`;
    }
    if (slide === 'measures') {
      const protecting = pack.measures.filter(({ capacity }) => capacity.length > 0);
      const examples = ['technical', 'ecological'].flatMap(
        (wanted) => protecting.find(({ kind }) => kind === wanted) ?? [],
      );
      return html`<div class="cards">
        ${examples.map((measure) => html`<measure-card size="large" .pack=${pack} .measure=${measure}></measure-card>`)}
      </div>`;
    }
    const flood = at(pack.floods, Math.floor(pack.floods.length / 2));
    const reached = housesOfFlood(flood);
    return html`<village-map
      spreading
      unnumbered
      .places=${pack.places}
      .water=${slide === 'village' ? undefined : sheetOf(flood.houses)}
      .marks=${slide === 'marks' ? reached.slice(0, reached.length / 2) : undefined}
    ></village-map>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'class-intro': ClassIntro;
  }
}
