// The curve-number method. Rain, runoff and retention are all in mm.

/** The most that ground with this curve number can hold, known as S. */
export function retentionOf(curveNumber: number): number {
  return 25_400 / curveNumber - 254;
}

/** What is left of it after days of rain (antecedent moisture class III). */
export function soaked(retention: number): number {
  return retention / 2.3;
}

export function runoff(rain: number, retention: number): number {
  const beyondFirstLoss = rain - 0.2 * retention;
  if (beyondFirstLoss <= 0) return 0;
  return (beyondFirstLoss * beyondFirstLoss) / (rain + 0.8 * retention);
}

/** The rain that gives this runoff. */
export function rainFor(runoff: number, retention: number): number {
  return 0.2 * retention + runoff / 2 + Math.sqrt((runoff * runoff) / 4 + runoff * retention);
}

/** What runs off in each step of a rain. The ground fills, so later steps give more. */
export function runoffByStep(rain: readonly number[], retention: number): number[] {
  let fallen = 0;
  return rain.map((depth) => {
    const before = runoff(fallen, retention);
    fallen += depth;
    return runoff(fallen, retention) - before;
  });
}
