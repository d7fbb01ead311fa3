import { html } from 'lit';
import type { Route } from '../ui/route.ts';
import { routes as debrief } from '../classroom/debrief/routes.ts';
import { routes as lessonPage } from '../classroom/lesson-page/routes.ts';
import { routes as library } from '../classroom/library/routes.ts';
import { routes as phones } from '../classroom/phones/routes.ts';
import { routes as planning } from '../classroom/planning/routes.ts';
import { routes as play } from '../classroom/play/routes.ts';
import { routes as tables } from '../classroom/tables/routes.ts';
import { routes as editor } from '../editor/routes.ts';
import { routes as laboratory } from '../laboratory/routes.ts';
import { routes as unit, withVotes } from '../unit/routes.ts';

/** The screens that serve every game. */
export const routes: Route[] = [
  {
    path: 'about',
    isReading: true,
    page: () => import('./about/about-page.ts').then(() => html`<about-page></about-page>`),
  },
  ...debrief,
  ...lessonPage,
  ...library,
  ...phones,
  ...planning,
  ...play.map(withVotes),
  ...tables,
  ...editor,
  ...laboratory,
  ...unit,
];
