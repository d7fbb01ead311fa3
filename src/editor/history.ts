const MAX_STEPS = 200;

/** Undo and redo over whole values, which share what did not change. */
export class History<Value> {
  private past: Value[] = [];
  private future: Value[] = [];
  /** The gesture in progress, with the value and the future that it began with. */
  private gesture?: { name: string; start: Value; future: Value[] };

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same gesture, such as typing in one field, are one step. */
  remember(replaced: Value, name?: string): void {
    if (this.startOf(name) !== undefined) return;
    this.gesture = name ? { name, start: replaced, future: this.future } : undefined;
    this.past = [...this.past.slice(1 - MAX_STEPS), replaced];
    this.future = [];
  }

  /** What a gesture began with, for as long as it is in progress. */
  startOf(name?: string): Value | undefined {
    return this.gesture?.name === name ? this.gesture?.start : undefined;
  }

  /** Takes back a gesture in progress, as if it had never been. */
  cancel(present: Value, name: string): Value {
    if (this.gesture?.name !== name) return present;
    this.future = this.gesture.future;
    return this.step(present, this.past, []);
  }

  undo(present: Value): Value {
    return this.step(present, this.past, this.future);
  }

  redo(present: Value): Value {
    return this.step(present, this.future, this.past);
  }

  private step(present: Value, from: Value[], to: Value[]): Value {
    const value = from.pop();
    if (value === undefined) return present;
    to.push(present);
    this.gesture = undefined;
    return value;
  }
}
