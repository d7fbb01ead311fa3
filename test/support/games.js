// Hosts the games as the app does, with the parts that reading a lesson or a pack would have loaded.
import '../../src/app/games.ts';
import { gamesWith, loadPart } from '../../src/engine/games.ts';

await Promise.all(gamesWith('lesson').map((id) => loadPart(id, 'lesson')));
await Promise.all(gamesWith('packs').map((id) => loadPart(id, 'packs')));
