import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { at } from '../../common/lists.ts';
import { cleanName } from '../../common/text.ts';
import type { Summary } from '../../storage/record.ts';
import { addRecord, listSummaries } from '../../storage/store.ts';
import type { Overlay } from '../../town/draw/scene.ts';
import '../../town/draw/town-map.ts';
import { keepInside } from '../../town/draw/view.ts';
import { alongLine, lengthOf, type Line } from '../../town/model/geometry.ts';
import { Q100_BOUNDS } from '../../town/model/town-schema.ts';
import type { Touches } from '../../town/survey/site.ts';
import type { Survey } from '../../town/survey/survey.ts';
import { AppElement } from '../../ui/app-element.ts';
import { numberField, selectField, tiles, valueOf } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { navigate } from '../../ui/route.ts';
import { showToast } from '../../ui/toast-area.ts';
import type { Point } from '../../water/grid.ts';
import { benchStyles } from '../bench/bench.styles.ts';
import { latest } from '../bench/bench.ts';
import { recordKind, savedTown } from '../keeping/town.record.ts';
import { labLinks } from '../links.ts';
import { firstStep } from './first-step.ts';
import { framingStep } from './framing-step.ts';
import { ownTownMessages } from './messages.ts';
import { sketchOf } from './sketch.ts';
import { TownDraft } from './town-draft.ts';

type Tool = keyof typeof ownTownMessages.en.tools;

/** Their hundred-year flows, in m³/s. */
const RIVER_SIZES = [10, 30, 100, 400];
const MOST_ADDED = 200;

/** It outlives its screen, so that a look at the library loses nothing. */
let draft = new TownDraft();

/** A little way downstream, since the map's edge would cut the pin and its words. */
function inletOf(course: Line): Point {
  return alongLine(course, lengthOf(course) / 10).point;
}

/** From a place or from files to a town in the library. */
@customElement('town-builder')
export class TownBuilder extends AppElement {
  static override styles = [
    benchStyles,
    css`
      .first {
        grid-area: 1 / 1 / -1 / -1;
        overflow-y: auto;
      }

      .ways {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
        align-items: start;
        gap: var(--space-6);
      }

      .file {
        display: flex;
        align-items: center;
        justify-content: space-between;
        overflow-wrap: anywhere;
      }

      progress {
        flex: 1;
      }

      .side .tile {
        flex-basis: 40%;
      }
    `,
  ];

  @state() private towns: readonly Summary[] = [];
  @state() private tool: Tool = 'look';
  /** The line that is being dragged, or tapped out. */
  @state() private drawn: Line = [];
  @state() private leveeHeight = 150;
  private landmark = localize(ownTownMessages).school;
  private readonly sketchOnce = latest(
    (survey: Survey, houses?: Touches['houses'], landmarks?: Touches['landmarks']) =>
      sketchOf(survey, { houses, landmarks }),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(draft, 'change', () => this.requestUpdate());
    this.listen(window, 'beforeunload', (event) => draft.survey && event.preventDefault());
    void listSummaries().then(
      (all) => (this.towns = all.filter(({ type }) => type === recordKind.type)),
    );
  }

  private async compute(): Promise<void> {
    const text = localize(ownTownMessages);
    const town = await draft.compute(text.unnamed);
    if (!town) return;
    const saved = savedTown(town);
    const added = await addRecord(recordKind, saved);
    if (!added.ok && added.error === 'unavailable') showToast({ text: text.unsaved });
    draft = new TownDraft();
    if (this.isConnected) navigate(labLinks.maps(saved.id));
  }

  private drawLine(line: Line): void {
    const { survey, touches } = draft;
    if (!survey || line.length < 2 || lengthOf(line) < 3 * survey.grid.cellSize) return;
    if (this.tool === 'river') draft.redrawRiver(line);
    else
      draft.touch({
        levees: [...touches.levees, { line, height: this.leveeHeight / 100 }].slice(-MOST_ADDED),
      });
  }

  private onTap(at: Point): void {
    const { houses, landmarks } = draft.touches;
    const name = cleanName(this.landmark);
    if (this.tool === 'house') draft.touch({ houses: [...houses, at] });
    else if (this.tool === 'landmark' && name)
      draft.touch({ landmarks: [...landmarks, { at, name }].slice(-MOST_ADDED) });
    else if (this.tool === 'river' || this.tool === 'levee') {
      // Each tap lengthens the line that the taps before it made.
      if (this.tappedInto === draft.touches) draft.undo();
      const before = draft.touches;
      this.drawn = [...this.drawn, at];
      this.drawLine(this.drawn);
      this.tappedInto = draft.touches === before ? undefined : draft.touches;
    }
  }

  private tappedInto?: Touches;

  private endLine(): void {
    [this.drawn, this.tappedInto] = [[], undefined];
  }

  override render(): TemplateResult {
    const { survey, framing } = draft;
    if (survey) return this.renderChecking(survey);
    const status = this.renderStatus();
    if (!framing) return firstStep(draft, this.towns, status);
    const { onward } = localize(ownTownMessages);
    const buttons = this.renderButtons(onward, () => void draft.useFrame(), { framing: undefined });
    return framingStep(draft, framing, { status, buttons });
  }

  private renderStatus(): TemplateResult | typeof nothing {
    const text = localize(ownTownMessages);
    const { progress, problem } = draft;
    if (progress === undefined)
      return problem
        ? html`<p class="notice error" role="alert">${localize(problem)}</p>`
        : nothing;
    const label = Number.isNaN(progress) ? text.working : text.computing;
    return html`<div class="notice row">
      <span role="status">${label}</span>
      <progress
        aria-label=${label}
        value=${ifDefined(Number.isNaN(progress) ? undefined : progress)}
      ></progress>
      <button class="button" @click=${() => draft.cancel()}>${text.cancel}</button>
    </div>`;
  }

  private renderButtons(
    label: string,
    goOn: () => void,
    back: Parameters<TownDraft['set']>[0],
  ): TemplateResult {
    const isBusy = draft.progress !== undefined;
    return html`<div class="transport">
      <button
        class="button"
        ?disabled=${isBusy}
        @click=${() => draft.set({ ...back, problem: undefined })}
      >
        ${localize(ownTownMessages).back}
      </button>
      <button class="button primary" ?disabled=${isBusy} ${advances()} @click=${goOn}>
        ${label}
      </button>
    </div>`;
  }

  private renderMap(survey: Survey): TemplateResult {
    const { course, levees, houses, landmarks } = draft.touches;
    const inside = (point: Point): Point => keepInside(survey.grid, point);
    const overlays = (): Overlay[] => [
      ...levees.map(({ line }): Overlay => ({ kind: 'levee', line })),
      ...(course.length > 1
        ? [
            { kind: 'course', line: course } as const,
            {
              kind: 'pin',
              line: [inletOf(course)],
              label: localize(ownTownMessages).inlet,
            } as const,
          ]
        : []),
    ];
    const stroke = ({ detail: { line, isDone } }: AppEvent<'map-stroke'>): void => {
      this.endLine();
      if (isDone) this.drawLine(line.map(inside));
      else this.drawn = line;
    };
    return html`<div class="map">
      <town-map
        .town=${this.sketchOnce(survey, houses, landmarks)}
        .overlays=${guard([course, levees], overlays)}
        .sketch=${this.drawn.length > 0 ? [{ kind: this.drawn.length > 1 ? 'section' : 'pin', line: this.drawn } as Overlay] : []}
        ?drawing=${this.tool === 'river' || this.tool === 'levee'}
        @map-tap=${({ detail }: AppEvent<'map-tap'>) => this.onTap(inside(detail.at))}
        @map-stroke=${stroke}
      ></town-map>
    </div>`;
  }

  private renderChecking(survey: Survey): TemplateResult {
    const text = localize(ownTownMessages);
    const { touches } = draft;
    const set = (change: Partial<Touches>): void =>
      draft.set({ touches: { ...draft.touches, ...change } });
    const sizes = RIVER_SIZES.map((value, index) => ({ value, label: at(text.sizes, index) }));
    const choose = (tool: Tool): void => {
      this.tool = tool;
      this.endLine();
    };
    return html`${this.renderMap(survey)}
      ${this.renderButtons(text.compute, () => void this.compute(), { survey: undefined })}
      <div class="side">
        <h2>${text.check}</h2>
        ${this.renderStatus()} ${tiles(text.size, sizes, touches.q100, (q100) => set({ q100 }))}
        <div class="row" title=${text.flowHint}>
          ${numberField({ label: text.flow, value: touches.q100, ...Q100_BOUNDS, change: (q100) => q100 && set({ q100 }) })}
          <label class="field">
            <span>${text.name}</span>
            <input
              size="16"
              maxlength="60"
              .value=${touches.name}
              @input=${(event: Event) => set({ name: valueOf(event) })}
            />
          </label>
        </div>
        <small class="hint"
          >${text.flow}: ${text.flowHint}
          ${text.buildings(survey.buildings.length + touches.houses.length)}</small
        >
        ${selectField(text.tool, Object.entries(text.tools) as [Tool, string][], this.tool, choose)}
        <p class="hint">${text.hints[this.tool]}</p>
        ${this.renderToolField()}
        <div class="row">
          <button
            class="button"
            @click=${() => draft.touch({ course: [...touches.course].reverse() })}
          >
            ${text.reverse}
          </button>
          <button
            class="button"
            ?disabled=${!draft.canUndo}
            @click=${() => (this.endLine(), draft.undo())}
          >
            ${text.undo}
          </button>
        </div>
      </div>`;
  }

  private renderToolField(): TemplateResult | typeof nothing {
    const text = localize(ownTownMessages);
    const change = (height: number | null): void =>
      void (this.leveeHeight = height ?? this.leveeHeight);
    if (this.tool === 'levee')
      return numberField({
        label: text.height,
        value: this.leveeHeight,
        min: 20,
        max: 800,
        change,
      });
    if (this.tool !== 'landmark') return nothing;
    return html`<label class="field">
      <span>${text.landmark}</span>
      <input
        maxlength="30"
        .value=${this.landmark}
        @input=${(event: Event) => (this.landmark = valueOf(event))}
      />
    </label>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'town-builder': TownBuilder;
  }
}
