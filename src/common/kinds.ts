/** The kinds of flood measure, which the flood games share. A village wears the look of one. */
export const KINDS = ['technical', 'agricultural', 'ecological', 'organisational'] as const;
export type Kind = (typeof KINDS)[number];
