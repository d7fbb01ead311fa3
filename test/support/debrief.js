// The debrief's shell, with the parts that its page would have loaded.
import '../../src/classroom/debrief/lesson-debrief.ts';
import { gamesWith, loadPart } from '../../src/engine/games.ts';
import './games.js';

await Promise.all(gamesWith('debrief').map((id) => loadPart(id, 'debrief')));
