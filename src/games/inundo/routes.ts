import type { Route } from '../../ui/route.ts';
import { routes as debrief } from './screens/debrief/routes.ts';
import { routes as guide } from './screens/guide/routes.ts';
import { routes as help } from './screens/help/routes.ts';
import { routes as print } from './screens/print/routes.ts';
import { routes as scoreSheet } from './screens/score-sheet/routes.ts';

export const routes: Route[] = [...debrief, ...guide, ...help, ...print, ...scoreSheet];
