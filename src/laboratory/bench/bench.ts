import type { ReactiveControllerHost } from 'lit';
import { cached } from '../../town/draw/pen.ts';
import type { Overlay, Scene, Water, Zone } from '../../town/draw/scene.ts';
import { alertLevels } from '../../town/model/alerts.ts';
import type { Site, Town } from '../../town/model/town.ts';
import { localize } from '../../ui/localize.ts';
import { announce } from '../../ui/toast-area.ts';
import { cellAt, type Point } from '../../water/grid.ts';
import { build, type Built } from '../model/build.ts';
import type { Experiment, Work } from '../model/experiment.ts';
import { waterOf } from '../model/frame.ts';
import { compare, type Comparison, type Outcome } from '../model/outcome.ts';
import { cutAcross, sectionOf, type Cut, type Section } from '../model/section.ts';
import { calmWater, FloodRun } from '../running/flood-run.ts';
import { Player } from '../running/player.ts';
import type { Hydrograph } from './hydrograph.ts';
import { depthInWords, outcomeInWords } from './in-words.ts';
import { benchMessages } from './messages.ts';

/** Keeps its last result for as long as it is asked the same, so that the map draws it once. */
export function latest<Args extends unknown[], Value>(
  make: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (last?.args.length !== args.length || last.args.some((each, at) => each !== args[at])) {
      last = { args, value: make(...args) };
    }
    return last.value;
  };
}

/** The works are drawn over the town's own relief, and a polder's bank as the polder. */
const drawnSite = cached(({ site }: Built, town: Town): Site => {
  const levees = site.levees.filter((each) => town.levees.includes(each) || !isRing(each.line));
  return { ...site, ground: town.ground, levees };
});
const isRing = (line: readonly Point[]): boolean => line[0] === line.at(-1);
const highestWater = cached(({ depth }: Outcome): Water => ({ depth }));
const reachOf = cached(({ depth }: Outcome): Zone[] => [{ look: 'q100', depth }]);
const changesOf = cached(({ lower, higher }: Comparison): Zone[] => [
  { look: 'better', depth: lower },
  { look: 'worse', depth: higher },
]);

/** A town with its works, the flood that plays on it, and what the user has chosen to look at. */
export class Bench {
  readonly player: Player;
  works: readonly Work[] = [];
  /** Works to show over a flood that ran without them. */
  planned?: readonly Work[];
  /** What this run is compared with. */
  last?: Outcome;
  /** Where the depth is measured, and the valley cut. */
  place?: Point;
  figure: 'flow' | 'section' = 'flow';
  isComparing = false;
  private calm?: Water;

  private readonly buildOnce = latest(build);
  private readonly compareOnce = latest(compare);
  private readonly unpackOnce = latest(waterOf);
  private readonly cutOnce = latest((place?: Point) => cutAcross(this.town, place));
  private readonly sectionOnce = latest(sectionOf);
  private readonly overlaysOnce = latest(({ works }: Built, chosen?: number) =>
    works.flatMap(({ shape }, index) => (shape ? { ...shape, isChosen: index === chosen } : [])),
  );
  private readonly plansOnce = latest((works: readonly Work[]) =>
    build(this.town, works).works.flatMap(({ shape }) =>
      shape ? { ...shape, isChosen: true, label: localize(benchMessages).planned } : [],
    ),
  );

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly town: Town,
    onEnd: (outcome: Outcome) => void,
  ) {
    this.player = new Player(host, (outcome) => {
      announce(outcomeInWords(outcome).join(' '));
      onEnd(outcome);
    });
    void calmWater(town).then((calm) => {
      this.calm = calm;
      host.requestUpdate();
    });
  }

  get built(): Built {
    return this.buildOnce(this.town, this.works);
  }

  get comparison(): Comparison | undefined {
    const { outcome } = this.player;
    return this.last && outcome && this.compareOnce(this.last, outcome);
  }

  get water(): Water | undefined {
    const { frame, outcome } = this.player;
    return outcome ? highestWater(outcome) : frame ? this.unpackOnce(frame) : this.calm;
  }

  get section(): Section {
    return this.sectionOnce(this.built.site, this.cut);
  }

  private get cut(): Cut {
    return this.cutOnce(this.place);
  }

  get hydrograph(): Hydrograph {
    const { run, step } = this.player;
    const { minutes = 60, peak = 0 } = run?.outlook ?? {};
    const readings = run?.frames.slice(0, step + 1) ?? [];
    return { readings, last: this.last?.readings, levels: alertLevels(this.town), minutes, peak };
  }

  get cutLine(): Overlay[] {
    const [from, to] = this.cut;
    return [
      { kind: 'section', line: [from, to], label: 'A' },
      { kind: 'section', line: [to], label: 'B' },
    ];
  }

  /** The pin, the cut, and the works that are only planned. */
  get instruments(): Overlay[] | undefined {
    const { place, figure, player, planned } = this;
    const all = [
      ...(planned && planned.length > this.works.length ? this.plansOnce(planned) : []),
      ...(figure === 'section' && player.run ? this.cutLine : []),
      ...(place ? [{ kind: 'pin', line: [place], label: this.depthAt(place) } as const] : []),
    ];
    // A new empty list would have the map draw its notes again in every frame.
    return all.length > 0 ? all : undefined;
  }

  /** @param chosen - the index of a work to light up */
  scene(chosen?: number): Scene {
    const { built, last, player } = this;
    const standing = {
      town: drawnSite(built, this.town),
      overlays: this.overlaysOnce(built, chosen),
    };
    const comparison = this.isComparing ? this.comparison : undefined;
    if (comparison) return { ...standing, zones: changesOf(comparison), marks: comparison.marks };
    if (!player.run && last) return { ...standing, zones: reachOf(last) };
    return { ...standing, water: this.water, marks: (player.outcome ?? player.frame)?.buildings };
  }

  set(
    change: Partial<Pick<Bench, 'works' | 'planned' | 'last' | 'place' | 'figure' | 'isComparing'>>,
  ): void {
    Object.assign(this, change);
    this.host.requestUpdate();
  }

  load(experiment: Experiment): Player {
    this.set({ works: experiment.works, planned: undefined, isComparing: false });
    this.player.load(new FloodRun(this.town, experiment));
    return this.player;
  }

  measure(place: Point): void {
    this.set({ place });
    announce(this.depthAt(place));
  }

  private depthAt(place: Point): string {
    const { depth = [] } = (this.player.run ? this.water : (this.last ?? this.water)) ?? {};
    return depthInWords(depth[cellAt(this.town.grid, place)] ?? 0);
  }
}
