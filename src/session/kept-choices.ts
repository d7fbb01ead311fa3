import * as v from 'valibot';
import { preferenceNames, readPreference, writePreference } from '../platform/preferences.ts';

const PREFIX = 'choices:';
/** A phone never learns that a lesson was deleted, so what it has kept must run out. */
const LIFETIME_MS = 15 * 24 * 60 * 60_000;

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ time: v.number(), steps: v.record(v.string(), v.unknown()) }),
);

/** Removes what is damaged or too old. */
function readSteps(name: string): Record<string, unknown> {
  const stored = v.safeParse(storedSchema, readPreference(name));
  if (stored.success && Date.now() - stored.output.time < LIFETIME_MS) return stored.output.steps;
  writePreference(name, null);
  return {};
}

/**
 * What people have chosen on this device and not yet confirmed, kept through a reload. Each choice
 * belongs to a step, whose name says all that it rests on, such as the round and the seat.
 */
export class KeptChoices<Choices extends object> {
  private readonly steps = new Map<string, Partial<Choices>>();

  /** A `gameKey` that ends in `:<record's id>` goes with that record. With none, nothing is stored. */
  constructor(
    schema: v.GenericSchema<unknown, Partial<Choices>>,
    private readonly gameKey = '',
  ) {
    if (!gameKey) return;
    for (const name of preferenceNames()) if (name.startsWith(PREFIX)) readSteps(name);
    for (const [step, stored] of Object.entries(readSteps(PREFIX + gameKey))) {
      const choices = v.safeParse(schema, stored);
      if (choices.success) this.steps.set(step, choices.output);
    }
  }

  at(step: string): Partial<Choices> {
    return this.steps.get(step) ?? {};
  }

  /** Undefined forgets a choice. */
  keep(step: string, change: Partial<Choices>): void {
    const choices = { ...this.at(step), ...change };
    if (Object.values(choices).some((value) => value !== undefined)) this.steps.set(step, choices);
    else this.steps.delete(step);
    this.save();
  }

  /** Forgets every other step: it was confirmed or undone, and starts afresh if it comes again. */
  keepOnly(current: readonly string[]): void {
    const past = [...this.steps.keys()].filter((step) => !current.includes(step));
    for (const step of past) this.steps.delete(step);
    if (past.length > 0) this.save();
  }

  private save(): void {
    if (!this.gameKey) return;
    const stored = { time: Date.now(), steps: Object.fromEntries(this.steps) };
    writePreference(PREFIX + this.gameKey, this.steps.size > 0 ? JSON.stringify(stored) : null);
  }
}

/** An element's way to its kept choices, in place of its own state. */
export class ChoiceController<Choices extends object> {
  constructor(
    private readonly host: { choices: KeptChoices<Choices>; requestUpdate(): void },
    private readonly step: () => string,
  ) {}

  get(step = this.step()): Partial<Choices> {
    return this.host.choices.at(step);
  }

  set(change: Partial<Choices>, step = this.step()): void {
    this.host.choices.keep(step, change);
    this.host.requestUpdate();
  }
}
