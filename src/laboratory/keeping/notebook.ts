import * as v from 'valibot';
import { FormDraft } from '../../ui/form-draft.ts';
import { experimentSchema, type Experiment } from '../model/experiment.ts';

const MOST_UNDONE = 60;

const pagesSchema = v.object({
  experiment: experimentSchema,
  past: v.array(experimentSchema),
  future: v.array(experimentSchema),
  /** The last two that were watched to their end, the later one last. */
  watched: v.array(experimentSchema),
});
type Pages = v.InferOutput<typeof pagesSchema>;

export function isSame(a?: Experiment, b?: Experiment): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** An experiment and its history, kept in the tab through a reload or a visit elsewhere. */
export class Notebook {
  pages: Pages;
  private readonly draft: FormDraft<Pages>;
  private gesture?: string;

  constructor(name: string, first: Experiment) {
    this.draft = new FormDraft(`lab:${name}`, pagesSchema);
    this.pages = this.draft.read() ?? { experiment: first, past: [], future: [], watched: [] };
  }

  /** Changes that follow each other with one `gesture`, as a slider's do, are undone as one. */
  change(experiment: Experiment, gesture?: string): void {
    const { past, experiment: before } = this.pages;
    const goesOn = gesture !== undefined && gesture === this.gesture;
    this.write({
      experiment,
      past: goesOn ? past : [...past, before].slice(-MOST_UNDONE),
      future: [],
    });
    this.gesture = gesture;
  }

  undo(): void {
    const { past, experiment, future } = this.pages;
    const before = past.at(-1);
    if (before)
      this.write({ experiment: before, past: past.slice(0, -1), future: [experiment, ...future] });
  }

  redo(): void {
    const {
      past,
      experiment,
      future: [next, ...future],
    } = this.pages;
    if (next) this.write({ experiment: next, past: [...past, experiment], future });
  }

  noteWatched(): void {
    const { watched, experiment } = this.pages;
    if (!isSame(watched.at(-1), experiment))
      this.write({ watched: [...watched.slice(-1), experiment] });
  }

  private write(change: Partial<Pages>): void {
    this.gesture = undefined;
    this.draft.write((this.pages = { ...this.pages, ...change }));
  }
}
