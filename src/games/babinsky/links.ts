export const START_LINK = '#/babinsky';
export const RULES_LINK = '#/babinsky/rules';

export function raceLink(id: string): string {
  return `#/babinsky/race/${id}`;
}

export function clubLink(id: string): string {
  return `#/babinsky/club/${id}`;
}
