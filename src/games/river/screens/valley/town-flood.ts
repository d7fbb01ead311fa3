import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { at } from '../../../../common/lists.ts';
import { loadTown } from '../../../../laboratory/load-town.ts';
import { bankLevees, banksAtRisk } from '../../../../laboratory/model/bank-levees.ts';
import type { Overlay, Scene } from '../../../../town/draw/scene.ts';
import '../../../../town/draw/town-map.ts';
import type { Focus } from '../../../../town/draw/view.ts';
import { mapAtFlow, mapAtRain } from '../../../../town/model/flood-table.ts';
import { isInside } from '../../../../town/model/geometry.ts';
import { buildingCells, depthsInside } from '../../../../town/model/readings.ts';
import { shippedTown } from '../../../../town/model/shipped-town.ts';
import type { Town } from '../../../../town/model/town.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { prefersReducedMotion } from '../../../../ui/motion.ts';
import { centreOf } from '../../../../water/grid.ts';
import type { Outcome } from '../../rules/state.ts';

const RISE_MS = 1500;
const LEVEE_YEARS = 100;
/** In mm. Lighter rain stays on the fields. */
const LEAST_BURST = 25;

interface Stage {
  town: Town;
  focus: Focus;
  levees: Overlay[];
  /** By cell. */
  isBehindLevee: Uint8Array;
  buildings: number[];
}

const stages = new Map<string | undefined, Promise<Stage>>();

/** A town that has since been deleted gives way to the shipped one. */
async function stageOf(id?: string): Promise<Stage> {
  const town = (await loadTown(id)) ?? (await shippedTown());
  const levees = banksAtRisk(town)
    .flatMap((bank) => bankLevees(town, bank, LEVEE_YEARS))
    .flatMap((work): Overlay[] => ('line' in work ? [{ kind: 'levee', line: work.line }] : []));
  const isBehindLevee = town.cover.map((_, cell) =>
    Number(levees.some(({ line }) => isInside(line, centreOf(town.grid, cell)))),
  );
  const focus = { centre: town.gauge, zoom: 2.2 };
  return { town, focus, levees, isBehindLevee, buildings: buildingCells(town) };
}

/** A village's flood, shown from a town's flood maps. The water rises anew for each outcome. */
@customElement('town-flood')
export class TownFlood extends AppElement {
  static override styles = css`
    :host {
      min-height: 0;
      overflow: hidden;
      border-radius: var(--radius);
      background: #bcdb9f;
    }

    town-map {
      height: 100%;
    }
  `;

  @property({ attribute: false }) townId?: string;
  @property({ attribute: false }) outcome!: Outcome;
  @property() label = '';
  @state() private stage?: Stage;
  /** From 0 to 1. */
  @state() private risen = 1;
  private frame = 0;

  private loadStage(): void {
    const loading = stages.get(this.townId) ?? stageOf(this.townId);
    stages.set(this.townId, loading);
    void loading.then((stage) => (this.stage = stage));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.frame);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.loadStage();
    if (!changed.has('outcome') || prefersReducedMotion()) return;
    cancelAnimationFrame(this.frame);
    const start = performance.now();
    const rise = (): void => {
      this.risen = Math.min(1, (performance.now() - start) / RISE_MS);
      if (this.risen < 1) this.frame = requestAnimationFrame(rise);
    };
    rise();
  }

  private depthOn({ town, isBehindLevee }: Stage): Float32Array {
    const { flowShare, fieldRain, levee } = this.outcome;
    const { risen } = this;
    const river = mapAtFlow(town, town.q100 * flowShare * (0.15 + 0.85 * risen));
    const fields = fieldRain > LEAST_BURST ? mapAtRain(town, fieldRain * risen) : undefined;
    // An overtopped levee holds until the wave is nearly at its height.
    const isHolding = levee && (!levee.isOvertopped || risen < 0.8);
    return river.map((depth, cell) =>
      Math.max(isHolding && at(isBehindLevee, cell) ? 0 : depth, fields?.[cell] ?? 0),
    );
  }

  override render(): TemplateResult | typeof nothing {
    const { stage } = this;
    if (!stage) return nothing;
    const depth = this.depthOn(stage);
    const water: Scene['water'] = { depth };
    const marks: Scene['marks'] = this.risen < 1 ? undefined : depthsInside(stage.buildings, depth);
    return html`<town-map
      fixed
      .label=${this.label}
      .town=${stage.town}
      .lookAt=${stage.focus}
      .water=${water}
      .marks=${marks}
      .overlays=${this.outcome.levee ? stage.levees : undefined}
    ></town-map>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'town-flood': TownFlood;
  }
}
