import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ArrowUp, Presentation, Printer, X, type IconNode } from 'lucide';
import { plannedRounds } from '../../classroom/timetable/schedule.ts';
import { links } from '../../common/links.ts';
import { at, replaceAt, sumBy } from '../../common/lists.ts';
import { INVESTIGATIONS } from '../../laboratory/model/investigations.ts';
import { progressOf, type Lesson } from '../../lesson/lesson.ts';
import { MAX_MINUTES } from '../../lesson/plan.ts';
import { numberInput } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances, rest } from '../../ui/rest.ts';
import { CASES, gentler } from '../content.ts';
import { unitLinks } from '../links.ts';
import { MAX_PARTS, PART_KINDS, type Part } from '../model/unit.ts';
import { partName } from '../part-names.ts';
import { unitMessages } from './messages.ts';
import { gentleField, wayField } from './unit-fields.ts';
import { UnitPanel } from '../unit-panel.ts';

const USUAL_MINUTES = 5;
const TOPICS: Partial<Record<Part['kind'], readonly { id: string }[]>> = {
  lab: INVESTIGATIONS,
  case: CASES,
};
const EVERY_PART = PART_KINDS.flatMap((kind): Part[] => {
  const part = { kind, minutes: USUAL_MINUTES };
  return TOPICS[kind]?.map(({ id }) => ({ ...part, topic: id })) ?? [part];
});

const isSame = (a: Part, b: Part): boolean => a.kind === b.kind && a.topic === b.topic;

/** A unit's parts, to swap, time, move or drop, and the way into teaching it. */
@customElement('plan-panel')
export class PlanPanel extends UnitPanel {
  static override styles = [
    UnitPanel.styles,
    css`
      ol {
        display: grid;
        gap: var(--space-2);
        margin: 0;
        padding: 0;
      }

      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 4rem auto auto;
        gap: var(--space-1);
      }

      li input[type='number'] {
        width: auto;
      }

      li .button {
        padding-inline: var(--space-2);
      }

      .foot {
        justify-content: space-between;
      }
    `,
  ];

  @property({ attribute: false }) lesson?: Lesson;

  /** The step on show would be another one now, so teaching starts again. */
  private arrange(parts: Part[]): void {
    this.change((unit) => ({ ...unit, parts, position: { step: 0 } }));
    rest();
  }

  override render(): TemplateResult {
    const text = localize(unitMessages);
    const { id, parts, position, way, isGentle } = this.unit;
    const unused = EVERY_PART.find((part) => !parts.some((other) => isSame(part, other)));
    const setGentle = (isOn: boolean): void =>
      this.change((unit) => ({
        ...unit,
        isGentle: isOn,
        parts: isOn ? gentler(unit.parts) : unit.parts,
      }));
    return html`<div class="columns">
      <div class="stack">
        <div class="row">
          <a class="button primary start" href=${unitLinks.teach(id)}
            >${icon(Presentation)} ${position.step > 0 ? text.teachOn : text.teach}</a
          >
          ${position.step > 0 ? html`<button class="button quiet" @click=${() => this.arrange(parts)}>${text.restart}</button>` : nothing}
          <a class="button" href=${unitLinks.print(id)}>${icon(Printer)} ${text.print}</a>
        </div>
        ${wayField(way, (chosen) => this.change((unit) => ({ ...unit, way: chosen, position: { step: 0 } })))}
        ${gentleField(isGentle, setGentle)} ${this.renderGame()}
        <p class="hint">${text.curriculum}</p>
      </div>
      <section class="panel stack">
        <ol>
          ${parts.map((part, index) => this.renderPart(part, index))}
        </ol>
        <div class="row foot">
          ${unused && parts.length < MAX_PARTS ? html`<button class="button" @click=${() => this.arrange([...parts.slice(0, -1), unused, ...parts.slice(-1)])}>${text.add}</button>` : nothing}
          <b role="status">${text.total(sumBy(parts, ({ minutes }) => minutes))}</b>
        </div>
      </section>
    </div>`;
  }

  private renderGame(): TemplateResult | typeof nothing {
    const text = localize(unitMessages);
    const { lesson } = this;
    if (!lesson)
      return html`<p class="notice">${text.noGame}</p>
        <p>
          <button class="button" ${advances()} @click=${() => this.emit('game-wanted')}>
            ${text.newGame}
          </button>
        </p>`;
    if (!lesson.plan) return nothing;
    const [fit, { lastRound }] = [
      plannedRounds(lesson.plan),
      progressOf(lesson, at(lesson.tables, 0)),
    ];
    return html`<a href=${links.lesson(lesson.id)}>${text.gameSettings}</a>
      ${fit < lastRound ? html`<p class="notice">${text.short(fit, lastRound)}</p>` : nothing}`;
  }

  private renderPart(part: Part, index: number): TemplateResult {
    const text = localize(unitMessages);
    const { parts } = this.unit;
    const name = partName(part);
    const others = parts.filter((_, each) => each !== index);
    const swap = ({ target }: Event): void =>
      this.arrange(
        replaceAt(parts, index, {
          ...at(EVERY_PART, (target as HTMLSelectElement).selectedIndex),
          minutes: part.minutes,
        }),
      );
    const time = (minutes: number | null): void =>
      this.change((unit) =>
        minutes ? { ...unit, parts: replaceAt(unit.parts, index, { ...part, minutes }) } : unit,
      );
    const tool = (
      shape: IconNode,
      label: string,
      isPossible: boolean,
      next: Part[],
    ): TemplateResult =>
      html`<button
        class="button quiet"
        aria-label=${label}
        title=${label}
        ?disabled=${!isPossible}
        ${advances()}
        @click=${() => this.arrange(next)}
      >
        ${icon(shape)}
      </button>`;
    return html`<li>
      <select aria-label=${text.part(index + 1)} @change=${swap}>
        ${EVERY_PART.map((each) => html`<option .selected=${live(isSame(each, part))}>${partName(each)}</option>`)}
      </select>
      ${numberInput({ label: text.minutes(name), value: part.minutes, min: 1, max: MAX_MINUTES, change: time })}
      ${tool(ArrowUp, text.earlier(name), index > 0, [...others.slice(0, index - 1), part, ...others.slice(index - 1)])}
      ${tool(X, text.drop(name), others.length > 0, others)}
    </li>`;
  }
}

declare global {
  interface AppEvents {
    'game-wanted': undefined;
  }

  interface HTMLElementTagNameMap {
    'plan-panel': PlanPanel;
  }
}
