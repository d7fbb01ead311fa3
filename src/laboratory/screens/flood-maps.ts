import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Dices } from 'lucide';
import * as v from 'valibot';
import { sum } from '../../common/lists.ts';
import { newId } from '../../platform/ids.ts';
import { zoneLegend } from '../../town/draw/legend.ts';
import type { Overlay, Zone } from '../../town/draw/scene.ts';
import { SHALLOWEST } from '../../town/draw/shore.ts';
import '../../town/draw/town-map.ts';
import type { Town } from '../../town/model/town.ts';
import { AppElement } from '../../ui/app-element.ts';
import { FormDraft } from '../../ui/form-draft.ts';
import { icon } from '../../ui/icon.ts';
import { localize, number } from '../../ui/localize.ts';
import { chooseFiles, download, fileName } from '../../platform/files.ts';
import { announce, showToast } from '../../ui/toast-area.ts';
import { cellAt, type Point } from '../../water/grid.ts';
import { benchStyles } from '../bench/bench.styles.ts';
import { latest } from '../bench/bench.ts';
import { benchMessages } from '../bench/messages.ts';
import '../bench/plot.ts';
import { centuryChances, rollCentury, type Century } from '../model/century.ts';
import { lossesOf } from '../model/outcome.ts';
import { unitMessages } from '../model/messages.ts';
import { floodZonesOf } from '../model/zones.ts';
import { ownTownMessages } from '../own-town/messages.ts';
import { labLinks } from '../links.ts';
import { centuryChart } from './century-chart.ts';
import { centuryMessages } from './messages.ts';

const FEW_CENTURIES = 4;
const COUNTS = ['0', '1', '2', '3+'];

/** The last century's seed, and how many centuries had each of `COUNTS`. */
const rollsSchema = v.object({ seed: v.optional(v.string()), counts: v.array(v.number()) });
type Rolls = v.InferOutput<typeof rollsSchema>;

/** The zones of Q5, Q20 and Q100, and centuries rolled to show what those names mean. */
@customElement('lab-flood-maps')
export class FloodMaps extends AppElement {
  static override styles = [
    benchStyles,
    css`
      table {
        width: 100%;
        font-size: var(--text-small);
      }

      th,
      td {
        padding: var(--space-1) var(--space-2);
      }

      tr > :not(:first-child) {
        text-align: end;
      }

      .side > lab-plot {
        flex-basis: 6.5rem;
        animation: years 1.2s linear;
      }

      @keyframes years {
        from {
          clip-path: inset(0 100% 0 0);
        }

        to {
          clip-path: inset(0);
        }
      }

      @media (width <= 40rem), (height <= 34rem) {
        .rolled .zones {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) town!: Town;
  @property() draftKey = '';
  @state() private rolls: Rolls = { counts: [0, 0, 0, 0] };
  @state() private pin: Overlay[] = [];
  @property({ attribute: false }) townId?: string;
  /** Offers no way out to other screens. */
  @property({ type: Boolean }) embedded = false;
  @state() private official?: Zone;
  private readonly zonesOnce = latest((town: Town, official?: Zone): Zone[] => [
    ...floodZonesOf(town).reverse(),
    ...(official ? [official] : []),
  ]);
  private readonly rollOnce = latest(rollCentury);

  private get draft(): FormDraft<Rolls> {
    return new FormDraft(`centuries:${this.draftKey}`, rollsSchema);
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.rolls = this.draft.read() ?? this.rolls;
  }

  private roll(): void {
    const seed = newId();
    const floods = this.rollOnce(this.town, seed).reached[100];
    const column = Math.min(floods, COUNTS.length - 1);
    const counts = this.rolls.counts.map((count, index) => count + Number(index === column));
    this.draft.write((this.rolls = { seed, counts }));
    announce(localize(centuryMessages).found(floods));
  }

  /** For a clicker: rolls a century, until there are enough to see how they differ. */
  goOn(): boolean {
    const needsMore = sum(this.rolls.counts) < FEW_CENTURIES;
    if (needsMore) this.roll();
    return needsMore;
  }

  private measure(at: Point): void {
    const cell = cellAt(this.town.grid, at);
    const depths = floodZonesOf(this.town).flatMap(({ years, depth }) => {
      const metres = depth[cell] ?? 0;
      return metres > SHALLOWEST ? `Q${years}: ${number(metres, metres < 0.1 ? 2 : 1)} m` : [];
    });
    const label = depths.join(' · ') || localize(centuryMessages).never;
    this.pin = [{ kind: 'pin', line: [at], label }];
    announce(label);
  }

  override render(): TemplateResult {
    const text = localize(centuryMessages);
    const {
      town,
      rolls: { seed },
    } = this;
    const zones = this.zonesOnce(town, this.official);
    return html`
      <div class="map">
        <town-map
          filling
          .town=${town}
          .zones=${zones}
          .sketch=${this.pin}
          @map-tap=${({ detail }: AppEvent<'map-tap'>) => this.measure(detail.at)}
        ></town-map>
        <div class="notes">${zoneLegend(zones.map(({ look }) => look).reverse())}</div>
      </div>
      <div class="transport">
        <button class="button primary go" @click=${this.roll}>
          ${icon(Dices)} ${seed ? text.rollAgain : text.roll}
        </button>
      </div>
      <div
        class="side ${seed ? 'rolled' : ''}"
        tabindex="0"
        role="region"
        aria-label=${text.heading}
      >
        <h2 class="zones">${text.heading}</h2>
        ${this.renderZones()}
        ${
          seed
            ? this.renderCentury(this.rollOnce(town, seed))
            : html`<p class="hint">${localize(benchMessages).tapForDepth}</p>
                <p class="notice">${text.question}</p>
                ${this.embedded ? '' : this.renderUses()}`
        }
      </div>
    `;
  }

  private async exportDepths(): Promise<void> {
    const { depthsArchive } = await import('../own-town/for-gis.ts');
    download(fileName(localize(this.town.name), 'zip'), await depthsArchive(this.town));
  }

  private async compare(): Promise<void> {
    const [file] = await chooseFiles('.geojson,.json');
    const zone =
      file && (await (await import('../own-town/for-gis.ts')).officialZone(this.town, file));
    if (zone?.ok) this.official = zone.value;
    else if (zone) showToast({ text: localize(zone.error) });
  }

  private renderUses(): TemplateResult {
    const text = localize(ownTownMessages);
    return html`<div class="row">
      <a class="button" href=${labLinks.print(this.townId)}>${text.print}</a>
      <button class="button" @click=${this.exportDepths}>${text.depths}</button>
      <button
        class="button"
        title=${text.officialHint}
        ?hidden=${!this.town.place}
        @click=${this.compare}
      >
        ${text.official}
      </button>
    </div>`;
  }

  private renderZones(): TemplateResult {
    const text = localize(centuryMessages);
    return html`<table class="zones">
      <tr>
        ${[text.zone, text.chance, text.buildings].map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
      ${floodZonesOf(this.town).map(
        ({ look, years, buildings }) =>
          html`<tr>
            <th scope="row">${zoneLegend([look])}</th>
            <td>${localize(unitMessages).percent(100 / years)}</td>
            <td>${lossesOf(this.town.buildings, buildings).flooded}</td>
          </tr>`,
      )}
    </table>`;
  }

  private renderCentury(century: Century): TemplateResult {
    const [text, { money, percent }] = [localize(centuryMessages), localize(unitMessages)];
    const great = century.years.filter(({ years }) => years >= 100).map(({ year }) => year);
    const row = (name: string, cells: readonly (string | number)[]): TemplateResult =>
      html`<tr>
        <th scope="row">${name}</th>
        ${cells.map((cell) => html`<td>${cell}</td>`)}
      </tr>`;
    const chart = centuryChart(century, this.town.q100);
    return html`
      <h2>${text.found(great.length)}</h2>
      ${keyed(century, html`<lab-plot role="img" aria-label=${text.axis} .painter=${chart}></lab-plot>`)}
      <p>
        ${great.length > 0 ? text.years(great.join(', ')) : ''}
        ${text.damage(money(century.damage))}
      </p>
      <table>
        <tr>
          ${[text.count, ...COUNTS].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
        ${row(text.yours, this.rolls.counts)}
        ${row(
          text.odds,
          centuryChances().map((chance) => percent(100 * chance)),
        )}
      </table>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-flood-maps': FloodMaps;
  }
}
