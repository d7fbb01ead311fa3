import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../../../../art/flood/flood-gauge.ts';
import type { AlertStage } from '../../../../art/flood/flood-gauge.ts';
import '../../../../art/flood/rolling-die.ts';
import '../../../../art/flood/storm-scene.ts';
import { Timeline, type TimedAct } from '../../../../art/flood/timeline.ts';
import { at } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import { sound } from '../../../../ui/sound.ts';
import { floodOf, type Pack } from '../../pack/pack.ts';
import type { FloodRecord, View } from '../../rules/state.ts';
import '../valley/river-valley.ts';
import '../valley/town-flood.ts';
import { labelOf, nameOf } from '../valley/wording.ts';
import { floodReport, reportStyles } from './flood-report.ts';

const OPENING_MS = 2500;
const VILLAGE_MS = 3200;

/** The game's own thresholds: a full channel, the first houses, and half the way to the greatest flood. */
function alertOf({ rules, quarters }: Pack, level: number): AlertStage {
  const lowest = Math.min(...quarters.map(({ floor }) => floor));
  const thresholds = [
    0.85 * rules.bank,
    Math.max(rules.bank, lowest),
    (rules.bank + rules.gauge) / 2,
  ];
  return thresholds.filter((threshold) => level >= threshold).length as AlertStage;
}

/**
 * The wave on its way down the valley, with each village in turn.
 * @fires skip - at its end, or when it is skipped
 */
@customElement('river-show')
export class RiverShow extends AppElement {
  static override styles = [
    reportStyles,
    css`
      .heading {
        display: flex;
        align-items: center;
        gap: var(--space-5);
      }

      .heading h2 {
        color: white;
        font-size: var(--text-fluid-heading);
      }

      rolling-die {
        flex: none;
        font-size: var(--text-huge);
      }

      .show {
        display: grid;
        grid-template:
          'valley valley valley' 27% 'gauge town report' minmax(0, 1fr) / auto minmax(0, 2fr)
          minmax(0, 1fr);
        gap: var(--space-4);
        min-height: 0;
      }

      .opening {
        grid-template: 'valley valley valley' 50% 'report report report' auto / 1fr 1fr 1fr;
      }

      .story {
        grid-area: report;
        font-size: var(--text-fluid-heading);
        text-align: center;
      }

      river-valley {
        grid-area: valley;
      }

      flood-gauge {
        grid-area: gauge;
      }

      town-flood {
        grid-area: town;
      }

      .panel {
        grid-area: report;
        overflow: hidden;
        color: var(--ink);
        font-size: max(var(--text-small), 2.5vh);
      }

      @media (width < 56rem) {
        .show:not(.opening) {
          grid-template: 'valley' 15% 'town' minmax(0, 1fr) 'report' 40% / minmax(0, 1fr);
        }

        flood-gauge {
          display: none;
        }

        .panel {
          font-size: var(--text-small);
        }
      }
    `,
  ];

  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) flood!: FloodRecord;
  /** A phone stops only at its own village. */
  @property({ attribute: false }) only?: Seat;
  private readonly timeline = new Timeline<TimedAct & { seat?: Seat }>(this, () =>
    this.emit('skip'),
  );

  // Its code may come after the element, whose properties are then unset until its first update.
  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const seats = this.only === undefined ? [...this.view.villages.keys()] : [this.only];
    const ms = this.only === undefined ? VILLAGE_MS : 2 * VILLAGE_MS;
    const open = (): void => {
      sound(({ die }) => die());
      sound(({ rain }) => rain((OPENING_MS + seats.length * ms) / 1000));
    };
    this.timeline.play([
      { ms: OPENING_MS, begin: open },
      ...seats.map((seat) => ({ seat, ms, begin: () => sound(({ water }) => water(2)) })),
    ]);
  }

  override render(): TemplateResult {
    const { view, flood } = this;
    const seat = this.timeline.act?.seat;
    const { name, story } = floodOf(view.pack, flood.die);
    return html`<storm-scene
      .label=${localize(name)}
      .weather=${seat === undefined ? 'gathering' : 'rain'}
      @storm-skip=${() => this.timeline.skip()}
    >
      <div class="heading" slot="heading">
        <rolling-die .value=${flood.die}></rolling-die>
        <h2>${localize(name)}</h2>
      </div>
      <div class="show ${seat === undefined ? 'opening' : ''}">
        <river-valley
          .table=${view}
          .flood=${flood}
          .reached=${(seat ?? -1) + 1}
          .current=${seat}
        ></river-valley>
        ${seat === undefined ? html`<p class="story">${localize(story)}</p>` : nothing}
        ${seat === undefined ? nothing : this.renderVillage(seat)}
      </div>
    </storm-scene>`;
  }

  private renderVillage(seat: Seat): TemplateResult {
    const { view, flood } = this;
    const outcome = at(flood.villages, seat);
    return html`${keyed(seat, html`<flood-gauge .stage=${alertOf(view.pack, outcome.level)}></flood-gauge>`)}
      <town-flood
        .townId=${view.pack.town}
        .outcome=${outcome}
        .label=${nameOf(view, seat)}
      ></town-flood>
      <div class="panel stack">
        <h2>${labelOf(view, seat)}</h2>
        ${floodReport(view, flood, seat)}
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'river-show': RiverShow;
  }
}
