import type { Rolldown } from 'vite';

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'first-screen', tags: ['$initial'] },
];
