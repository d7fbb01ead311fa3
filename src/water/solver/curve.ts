import type { Series } from '../flood-case.ts';

/** A series that is read in seconds, at times that mostly go forward. */
export class Curve {
  private readonly times: Float64Array;
  private readonly values: Float64Array;
  /** The first point that lies after the time last asked for. */
  private next = 0;

  constructor(series: Series) {
    this.times = Float64Array.from(series, ([minute]) => minute * 60);
    this.values = Float64Array.from(series, ([, value]) => value);
  }

  at(seconds: number): number {
    const { times, values } = this;
    while (this.next > 0 && (times[this.next - 1] as number) > seconds) this.next--;
    while (this.next < times.length && (times[this.next] as number) <= seconds) this.next++;
    const { next } = this;
    if (next === 0) return values[0] ?? 0;
    const value = values[next - 1] as number;
    if (next === times.length) return value;
    const since = times[next - 1] as number;
    const part = (seconds - since) / ((times[next] as number) - since);
    return value + part * ((values[next] as number) - value);
  }

  /** The exact area under it, however many points lie between. */
  total(from: number, to: number): number {
    let sum = 0;
    for (let time = from; time < to;) {
      this.at(time);
      const until =
        this.next < this.times.length ? Math.min(to, this.times[this.next] as number) : to;
      sum += this.at((time + until) / 2) * (until - time);
      time = until;
    }
    return sum;
  }
}
