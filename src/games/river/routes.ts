import type { Route } from '../../ui/route.ts';

export const routes: readonly Route[] = [
  {
    path: 'river/rules',
    isReading: true,
    page: async (params) => (await import('./screens/help/pages.ts')).rulesPage(params),
  },
  {
    path: 'river/print',
    page: async (params) => (await import('./screens/help/pages.ts')).printPage(params),
  },
];
