const MAX_STEPS = 200;

/** Undo and redo over whole values, which share what did not change. */
export class History<Value> {
  private past: Value[] = [];
  private future: Value[] = [];
  private lastGesture?: string;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same gesture, such as typing in one field, are one step. */
  remember(replaced: Value, gesture?: string): void {
    if (!gesture || gesture !== this.lastGesture)
      this.past = [...this.past.slice(1 - MAX_STEPS), replaced];
    this.future = [];
    this.lastGesture = gesture;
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
    this.lastGesture = undefined;
    return value;
  }
}
