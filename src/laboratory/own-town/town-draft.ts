import { proxy } from 'comlink';
import type { Text } from '../../common/language.ts';
import { unwrap, type Result } from '../../common/result.ts';
import { cleanName } from '../../common/text.ts';
import type { Suggestion } from '../../town/cuzk/client.ts';
import type { Line } from '../../town/model/geometry.ts';
import type { Town } from '../../town/model/town.ts';
import { SURVEY_LIMITS, surveyMessages } from '../../town/survey/messages.ts';
import type { Box, Region } from '../../town/survey/region.ts';
import { siteOf, type Touches } from '../../town/survey/site.ts';
import type { Survey } from '../../town/survey/survey.ts';
import type { Point } from '../../water/grid.ts';
import { engine } from '../running/engine.ts';
import type * as Surveying from './surveying.ts';

/** In metres: the ground shown around a place that was found. */
const PREVIEW_SIDE = 6000;
const FIRST_Q100 = 30;

class Refusal extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

function accepted<Value>(result: Result<Value, Text>): Value {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}

const wording = (key: 'noRiver' | 'bytes'): Text => ({
  cs: surveyMessages.cs[key],
  en: surveyMessages.en[key],
});

interface Framing {
  region: Region;
  preview: Survey;
  centre: Point;
  side: number;
  frame: Box;
  /** The name that was searched for. Without one, the region is all there already. */
  found?: string;
}

/**
 * A town in the making. A step that fails leaves a `problem`, and all else as it was.
 * @fires change
 */
export class TownDraft extends EventTarget {
  words = '';
  suggestions: readonly Suggestion[] = [];
  files: readonly File[] = [];
  epsg?: number;
  framing?: Framing;
  survey?: Survey;
  touches: Touches = {
    name: '',
    q100: FIRST_Q100,
    course: [],
    levees: [],
    landmarks: [],
    houses: [],
  };
  problem?: Text;
  /** While something runs: the part done, or NaN where that is not known. */
  progress?: number;
  private past: Touches[] = [];
  private running?: AbortController;
  private tools!: typeof Surveying;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  set(
    change: Partial<
      Pick<TownDraft, 'words' | 'touches' | 'framing' | 'survey' | 'progress' | 'problem'>
    >,
  ): void {
    Object.assign(this, change);
    this.dispatchEvent(new Event('change'));
  }

  cancel(): void {
    this.running?.abort();
    this.set({ progress: undefined });
  }

  search(): Promise<void> {
    return this.run(async (signal) => {
      const suggestions = await new this.tools.Cuzk(signal).suggest(this.words);
      this.suggestions = suggestions.length > 1 ? suggestions : [];
      if (suggestions[0] && suggestions.length === 1) await this.preview(suggestions[0], signal);
    });
  }

  take(suggestion: Suggestion): Promise<void> {
    return this.run((signal) => this.preview(suggestion, signal));
  }

  useFiles(files: readonly File[], epsg = this.epsg): Promise<void> {
    [this.files, this.epsg] = [files, epsg];
    return this.run(async (signal) => {
      if (files.length === 0) return;
      if (files.reduce((total, { size }) => total + size, 0) > SURVEY_LIMITS.bytes)
        throw new Refusal(wording('bytes'));
      const { frameAt, heartOf, readSources, regionOf } = this.tools;
      const read = files.map(async (file) => ({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      }));
      const region = accepted(regionOf(accepted(await readSources(await Promise.all(read))), epsg));
      signal.throwIfAborted();
      this.framing = undefined;
      const isLarge = Math.max(region.box.width, region.box.height) > SURVEY_LIMITS.townSide;
      if (isLarge) this.startFraming(region, heartOf(region));
      else this.startChecking(region, frameAt(region, heartOf(region)));
    });
  }

  moveFrame(change: Partial<Pick<Framing, 'centre' | 'side'>>): void {
    if (!this.framing) return;
    const framing = { ...this.framing, ...change };
    this.set({
      framing: {
        ...framing,
        frame: this.tools.frameAt(framing.region, framing.centre, framing.side),
      },
    });
  }

  useFrame(): Promise<void> {
    return this.run(async (signal) => {
      if (!this.framing) return;
      const { region, frame, found } = this.framing;
      const sources =
        found === undefined ? undefined : await new this.tools.Cuzk(signal).town(frame);
      this.startChecking(sources ? accepted(this.tools.regionOf(sources)) : region, frame, found);
    });
  }

  /** A correction on the map, which can be undone. */
  touch(change: Partial<Touches>): void {
    this.past.push(this.touches);
    this.set({ touches: { ...this.touches, ...change }, problem: undefined });
  }

  redrawRiver(line: Line): void {
    if (this.survey) this.touch({ course: this.tools.downhill(this.survey, line) });
  }

  undo(): void {
    const { name, q100 } = this.touches;
    this.set({ touches: { ...(this.past.pop() ?? this.touches), name, q100 } });
  }

  /** Undefined when it fails or is cancelled. */
  async compute(unnamed: string): Promise<Town | undefined> {
    let town: Town | undefined;
    await this.run(async (signal) => {
      const { survey, touches } = this;
      if (!survey || touches.course.length < 2) throw new Refusal(wording('noRiver'));
      const report = (progress: number): void => {
        signal.throwIfAborted();
        this.set({ progress });
      };
      const site = siteOf(survey, { ...touches, name: cleanName(touches.name) || unnamed });
      town = await engine().computeFloods(site, proxy(report));
    });
    return town;
  }

  private async preview(suggestion: Suggestion, signal: AbortSignal): Promise<void> {
    const cuzk = new this.tools.Cuzk(signal);
    const [x, y] = await cuzk.locate(suggestion);
    const half = PREVIEW_SIDE / 2;
    const box = {
      west: Math.round(x - half),
      north: Math.round(y + half),
      width: PREVIEW_SIDE,
      height: PREVIEW_SIDE,
    };
    // An address ends in its postcode and town, and only the town is kept.
    const found = suggestion.magicKey === undefined ? '' : suggestion.text.replace(/^.*,|\d+/g, '');
    this.startFraming(
      accepted(this.tools.regionOf(await cuzk.preview(box))),
      [x, y],
      cleanName(found),
    );
  }

  private startFraming(region: Region, centre: Point, found?: string): void {
    const preview = unwrap(this.tools.surveyOf(region, region.box, { isPreview: true }));
    this.framing = { region, preview, centre, found, side: 2000, frame: region.box };
    this.moveFrame({});
  }

  /** The same area keeps what the teacher has drawn on it. */
  private startChecking(region: Region, frame: Box, found?: string): void {
    const survey = accepted(this.tools.surveyOf(region, frame));
    const area = JSON.stringify([survey.grid, survey.place?.west, survey.place?.north]);
    const isKept = area === this.area && this.past.length > 0;
    const fresh = {
      course: this.tools.findRiver(survey) ?? [],
      levees: [],
      landmarks: [],
      houses: [],
    };
    if (!isKept) this.past = [];
    this.area = area;
    this.survey = survey;
    this.touches = {
      ...this.touches,
      ...(!isKept && fresh),
      name: found || survey.name || this.touches.name,
    };
    if (this.touches.course.length === 0) this.problem = wording('noRiver');
  }

  private area = '';

  private async run(step: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.set({ progress: NaN, problem: undefined });
    try {
      this.tools = await import('./surveying.ts');
      await step(signal);
    } catch (error) {
      const isWorded =
        error instanceof Refusal || (this.tools && error instanceof this.tools.ServiceError);
      if (signal.aborted) return;
      if (!isWorded) throw error;
      this.problem = error.text;
    } finally {
      if (!signal.aborted) this.set({ progress: undefined });
    }
  }
}
