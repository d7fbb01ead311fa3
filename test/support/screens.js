import { VIEW_NAMES } from '../../src/games/inundo/screens/debrief/views/names.ts';
import packLinks from '../fixtures/formats/v1/codes/pack-links.json' with { type: 'json' };
import released from '../fixtures/formats/v1/backup.inundo.json' with { type: 'json' };

const idOf = (type) => released.data.records.find((record) => record.type === type).data.id;

/** What the screens show, beside a finished lesson called "done" and one called "begun". */
export const BACKUP = released;

/** Addresses that every-screen.spec.js opens. A unit test asks for one of each route. */
export const SCREENS = [
  ...['', 'about', 'library', 'new', 'plan', 'join', 'collect', 'room/ABC234', 'no-such-page'],
  ...['guide', 'guide/intro', 'rules', 'print', 'example'],
  ...['packs', `pack/${idOf('pack')}`, packLinks[1].link.slice('#/'.length)],
  ...['lesson/done', 'lesson/done/copy', 'invite/done', 'hand-in/done', `sheet/${idOf('lesson')}`],
  ...['play/done', 'play/begun', 'host/begun', 'compare?lessons=done,begun'],
  ...['new?game=river', 'plan?game=river', 'river/rules', 'river/print'],
  ...[
    'lab',
    'lab/investigations',
    'lab/investigations/levee',
    'lab/challenge',
    'lab/maps',
    'lab/towns',
    'lab/print',
  ],
  ...[
    'unit',
    'teach/taught',
    'unit-print/taught',
    'unit-print/taught/slips',
    'care',
    'task',
    'vote',
  ],
  ...['plan', 'questions', 'beliefs', 'homework', 'marks'].map((tab) => `unit/taught/${tab}`),
  ...VIEW_NAMES.map((view) => `debrief/done?view=${view}`),
  ...[
    'babinsky',
    'babinsky/rules',
    `babinsky/race/${idOf('race')}`,
    `babinsky/club/${idOf('club')}`,
  ],
].map((path) => `#/${path}`);
