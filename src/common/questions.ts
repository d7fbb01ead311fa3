export const QUESTION_KINDS = ['choice', 'number', 'open'] as const;
export const QUESTION_LIMITS = { count: 200, text: 400, choices: 5, answer: 1000 };

/** As people type it: "26", "26 %", "1 200", "0,5". NaN for anything else. */
export function numberIn(typed: string): number {
  const digits = /^\D*?([-−]?\d+(?:[.,]\d+)?)(?:\D[^\d]*|[^\d]*m[23](?:\/s)?)?$/.exec(
    typed.replace(/\s/g, ''),
  )?.[1];
  return Number(digits?.replace(',', '.').replace('−', '-'));
}

/** What a right answer such as "26 ± 4" allows. */
export function targetOf(answer: string): { value: number; margin: number } {
  const [value = '', margin = '0'] = answer.split(/±|\+\/?-/);
  return { value: numberIn(value), margin: numberIn(margin) };
}
