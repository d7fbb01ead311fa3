import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Package, Presentation, Printer, Smartphone, TabletSmartphone } from 'lucide';
import { at } from '../../common/lists.ts';
import { RelayCheck } from '../phones/relay-check.ts';
import '../phones/relay-setting.ts';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { MAX_MINUTES, MAX_STUDENTS, type Equipment } from '../../lesson/plan.ts';
import { TIME_PRESETS, usualKit, type Circumstances } from './proposal.ts';
import { classMessages } from './class-messages.ts';
import { fieldStyles, numberField, tiles, toggle } from '../../ui/fields.ts';

type Preset = keyof typeof TIME_PRESETS;

const PRESETS = Object.keys(TIME_PRESETS) as Preset[];
const ICONS = {
  screen: Presentation,
  devices: TabletSmartphone,
  box: Package,
  paper: Printer,
  phones: Smartphone,
};
const LEAST_MINUTES = 20;
const LONGEST_SINGLE_LESSON = 65;
const MAX_SETS = 99;

function presetOf(sessions: readonly number[]): Preset {
  if (sessions.length > 1) return 'two';
  return at(sessions, 0) > LONGEST_SINGLE_LESSON ? 'double' : 'single';
}

/**
 * The class's size, its time and its equipment.
 * @fires answers - with the circumstances that changed
 */
@customElement('class-questions')
export class ClassQuestions extends AppElement {
  static override styles = [
    fieldStyles,
    css`
      .equipment {
        --tile-width: 40%;
      }

      .numbers {
        align-items: end;
        gap: var(--space-4) var(--space-7);
      }
    `,
  ];

  @property({ attribute: false }) answers!: Circumstances;
  @property({ attribute: false }) offered: readonly Equipment[] = [];
  private readonly relay = new RelayCheck(this);

  private answer(changed: Partial<Circumstances>): void {
    this.emit('answers', changed);
  }

  override render(): TemplateResult {
    const text = localize(classMessages);
    const { sessions, equipment, isFirstTime } = this.answers;
    const times = PRESETS.map((value) => ({
      value,
      label: text.presets[value],
      hint: `${TIME_PRESETS[value].join(' + ')} min`,
    }));
    const kits = this.offered.map((value) => ({
      value,
      icon: ICONS[value],
      ...text.equipments[value],
    }));
    return html`
      <div class="stack">
        ${tiles(text.time, times, presetOf(sessions), (preset) =>
          this.answer({ sessions: TIME_PRESETS[preset] }),
        )}
        <div class="equipment">
          ${tiles(text.equipment, kits, equipment, (kit) => this.answer(usualKit(kit)))}
        </div>
        ${equipment === 'phones' && this.relay.isMissing ? this.renderRelay() : nothing}
        ${this.renderNumbers()}
        ${toggle(text.firstTime, isFirstTime, (isOn) => this.answer({ isFirstTime: isOn }))}
      </div>
    `;
  }

  private renderRelay(): TemplateResult {
    return html`<div class="notice stack">
      <strong>${localize(classMessages).noRelay}</strong>
      <relay-setting @relay-change=${() => this.relay.check()}></relay-setting>
    </div>`;
  }

  private renderNumbers(): TemplateResult {
    const text = localize(classMessages);
    const { sessions, equipment } = this.answers;
    const count = (label: string, key: 'students' | 'sets', max: number): TemplateResult =>
      numberField({
        label,
        value: this.answers[key],
        min: 1,
        max,
        change: (value) => value && this.answer({ [key]: value }),
      });
    const minutes = numberField({
      label: text.minutes,
      value: at(sessions, 0),
      min: LEAST_MINUTES,
      max: MAX_MINUTES,
      change: (value) => value && this.answer({ sessions: sessions.map(() => value) }),
    });
    return html`
      <div class="row numbers">
        ${count(text.students, 'students', MAX_STUDENTS)} ${minutes}
        ${equipment === 'screen' || equipment === 'phones' ? nothing : count(text.sets[equipment], 'sets', MAX_SETS)}
      </div>
    `;
  }
}

declare global {
  interface AppEvents {
    answers: Partial<Circumstances>;
  }
  interface HTMLElementTagNameMap {
    'class-questions': ClassQuestions;
  }
}
