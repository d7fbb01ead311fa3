// Hosts the games as the app does, with the part that reading a lesson would have loaded.
import '../../src/app/games.ts';
import { gamesWith, loadPart } from '../../src/engine/games.ts';

await Promise.all(gamesWith('lesson').map((id) => loadPart(id, 'lesson')));
