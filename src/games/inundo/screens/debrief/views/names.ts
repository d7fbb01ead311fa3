// Addresses name these in `?view=`, so they must stay.
export const TABLE_TABS = [
  'overview',
  'happened',
  'replay',
  'why',
  'whatIf',
  'villages',
  'questions',
  'notes',
] as const;
export type Tab = (typeof TABLE_TABS)[number];

export const CLASS_TABS: readonly Tab[] = ['overview', 'happened', 'why', 'questions', 'notes'];

/** The export has a button in place of a tab. */
export const VIEW_NAMES = [...TABLE_TABS, 'export'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];
