// Hosts the games as the app does, with the parts that reading a lesson or a pack would have loaded.
import '../../src/app/games.ts';
import { loadPacks } from '../../src/editor/pack.record.ts';
import { gamesWith, loadPart } from '../../src/engine/games.ts';

const games = await Promise.all(gamesWith('lesson').map((id) => loadPart(id, 'lesson')));
await Promise.all(games.map(({ rules }) => rules.loadBot?.()));
// Shipped packs need Vite, and the specs and benchmarks load this file in plain Node.
if (import.meta.env) await Promise.all(gamesWith('packs').map(loadPacks));
