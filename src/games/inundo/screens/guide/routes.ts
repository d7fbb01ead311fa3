import { html } from 'lit';
import type { Route } from '../../../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'guide',
    isReading: true,
    async page() {
      await import('./teacher-guide.ts');
      return html`<teacher-guide></teacher-guide>`;
    },
  },
  {
    path: 'guide/intro',
    async page({ lesson: id = '' }) {
      const [{ OpenRecord }, { recordKind }, { gameIdOf }] = await Promise.all([
        import('../../../../storage/open-record.ts'),
        import('../../../../lesson/lesson.record.ts'),
        import('../../../../lesson/lesson.ts'),
        import('./class-intro.ts'),
      ]);
      const opened = await OpenRecord.open(recordKind, id);
      const lesson =
        opened.ok && gameIdOf(opened.value.data) === 'inundo' ? opened.value.data : undefined;
      return html`<class-intro .lesson=${lesson}></class-intro>`;
    },
  },
];
