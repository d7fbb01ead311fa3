import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { GAUGE_MS } from '../../../../../art/flood/flood-gauge.ts';
import { ROLL_MS } from '../../../../../art/flood/rolling-die.ts';
import '../../../../../art/flood/storm-scene.ts';
import type { Weather } from '../../../../../art/flood/storm-sky.ts';
import { Timeline, type TimedAct } from '../../../../../art/flood/timeline.ts';
import { sumBy } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { localize } from '../../../../../ui/localize.ts';
import { sound } from '../../../../../ui/sound.ts';
import { isGentle } from '../../../../../platform/gentle.ts';
import type { TableState } from '../../../rules/state.ts';
import { floodMessages } from './flood-messages.ts';
import { floodHeading, floodViewStyles, sayOutcome, villageGrid } from './flood-views.ts';
import type { FloodStory, Outcome } from './flood-story.ts';

interface Act extends TimedAct {
  name: 'sky' | 'die' | 'gauge' | 'village' | 'together' | 'drain';
  outcome?: Outcome;
}

/** The villages share this time, so that a flood takes about as long however many there are. */
const VILLAGES_MS = 9200;
const VILLAGE_MS = { least: 1800, most: 6500 };
/** The share of an act in which the water moves. The rest is for looking. */
const MOVING = 0.7;

const WEATHER: Partial<Record<Act['name'], Weather>> = { sky: 'gathering', drain: 'clearing' };

/**
 * The flood, played once on the whole screen.
 * @fires skip - when it has ended, or was skipped
 */
@customElement('flood-show')
export class FloodShow extends AppElement {
  static override styles = [
    floodViewStyles,
    css`
      :host {
        --map-overcast: #16324a59;
      }

      h2 {
        color: inherit;
      }

      .omen {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 6vw;
        padding-bottom: 12vh;
        font-size: clamp(1.05em, min(4.4vh, 2.6vw), 2.2em);
      }

      rolling-die {
        flex: none;
        font-size: min(34vh, 26vw);
      }

      .warning {
        display: flex;
        align-items: center;
        gap: 1.2em;
        height: 100%;
      }

      flood-gauge {
        flex: none;
        height: 100%;
      }

      .warning p {
        max-width: 13em;
        line-height: 1.3;
      }

      .warning b {
        display: block;
        font: var(--text-largest) var(--font-display);
      }

      .unseen {
        visibility: hidden;
      }

      @media (width <= 40rem) {
        .omen,
        .warning {
          flex-direction: column;
        }

        .warning,
        flood-gauge {
          flex: 1;
          height: auto;
          min-height: 0;
        }

        .warning p {
          max-width: none;
          text-align: center;
        }

        .villages {
          overflow: hidden;
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: TableState;
  @property({ attribute: false }) story!: FloodStory;
  /** The villages whose maps this device shows. */
  @property({ attribute: false }) shown: readonly Outcome[] = [];

  private readonly timeline = new Timeline<Act>(this, () => this.emit('skip'));

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const acts = this.acts();
    sound(({ rain }) => rain(sumBy(acts, ({ ms }) => ms) / 1000));
    this.timeline.play(acts);
  }

  private acts(): Act[] {
    const { shown, story } = this;
    const ms = Math.min(VILLAGE_MS.most, Math.max(VILLAGE_MS.least, VILLAGES_MS / shown.length));
    const begin = (): void => sound(({ water }) => water(ms / 1000));
    const warn = (): void => sound(({ siren }) => siren());
    return [
      { name: 'sky', ms: 1200 },
      { name: 'die', ms: ROLL_MS, begin: () => sound(({ die }) => die()) },
      {
        name: 'gauge',
        ms: GAUGE_MS + 700,
        begin: story.gauge.stage > 0 && !isGentle() ? warn : undefined,
      },
      ...shown.map((outcome): Act => ({ name: 'village', ms, outcome, begin })),
      ...(shown.length > 1 ? [{ name: 'together', ms: 1000 } as const] : []),
      { name: 'drain', ms: 1600 },
    ];
  }

  override render(): TemplateResult | typeof nothing {
    const { act } = this.timeline;
    if (!act) return nothing;
    const text = localize(floodMessages);
    const isOmen = ['sky', 'die', 'gauge'].includes(act.name);
    const isRolled = !isOmen || act.name === 'gauge';
    return html`<storm-scene
      .label=${text.coming}
      .weather=${WEATHER[act.name] ?? 'rain'}
      @storm-skip=${() => this.timeline.skip()}
    >
      <div slot="heading">
        <div class=${isRolled ? '' : 'unseen'}>
          ${act.name === 'sky' ? nothing : floodHeading(this.story.flood)}
        </div>
        <p class="visually-hidden" aria-live="polite">${this.narrate(act)}</p>
      </div>
      ${isOmen ? this.renderOmen(act) : this.renderVillages(act)}
    </storm-scene>`;
  }

  private narrate({ name, outcome }: Act): string {
    const { flood, gauge } = this.story;
    const text = localize(floodMessages);
    if (outcome) return sayOutcome(this.state, outcome);
    if (name !== 'gauge') return '';
    return `${text.rolled(flood.die, localize(flood.name))} ${text.gauge[gauge.reason]}`;
  }

  private renderOmen({ name }: Act): TemplateResult | typeof nothing {
    if (name === 'sky') return nothing;
    const { flood, gauge } = this.story;
    const isRead = name === 'gauge';
    return html`<div class="omen">
      <rolling-die .value=${flood.die}></rolling-die>
      <div class="warning ${isRead ? '' : 'unseen'}">
        ${isRead ? html`<flood-gauge .stage=${gauge.stage}></flood-gauge>` : html`<flood-gauge></flood-gauge>`}
        <p>
          <b>${localize(this.state.pack.places[gauge.source])}</b>
          ${localize(floodMessages).gauge[gauge.reason]}
        </p>
      </div>
    </div>`;
  }

  private renderVillages({ name, ms, outcome }: Act): TemplateResult {
    const outcomes = outcome ? [outcome] : this.shown;
    return villageGrid(
      outcomes,
      (each) =>
        html`<village-outcome
          stormy
          .state=${this.state}
          .outcome=${each}
          ?large=${outcomes.length === 1}
          .drained=${name === 'drain'}
          .movingMs=${name === 'together' ? 0 : ms * MOVING}
        ></village-outcome>`,
    );
  }
}

declare global {
  interface AppEvents {
    skip: undefined;
  }

  interface HTMLElementTagNameMap {
    'flood-show': FloodShow;
  }
}
