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

/** A table has too many to show at once. */
export const SECONDARY_TABS: readonly Tab[] = ['replay', 'whatIf', 'villages', 'notes'];

export const CLASS_TABS: readonly Tab[] = ['overview', 'happened', 'why', 'questions', 'notes'];

/** The other tabs need moves. */
export const SHEET_TABS: readonly Tab[] = ['overview', 'happened', 'questions'];

/** The classroom adds the export. */
export const VIEW_NAMES = [...TABLE_TABS, 'export'] as const;
