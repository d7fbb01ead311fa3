/**
 * The contract: what a game may give to the code that hosts it, by the name of each part. A folder
 * that needs something of games adds its part here from its own `contract.ts`.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by those files
export interface GameParts {}

type PartName = keyof GameParts;

/** Each part loads only when a screen needs it, so a phone never downloads the planner. */
export interface HostedGame {
  id: string;
  parts: { [Name in PartName]?: () => Promise<GameParts[Name]> };
}

const hosted = new Map<string, HostedGame>();
const loaded = new Map<string, Partial<GameParts>>();

/** Each entry point calls this once, with its list of games. */
export function hostGames(games: readonly HostedGame[]): void {
  for (const game of games) hosted.set(game.id, game);
}

/** The ids of the games that give this part, in the order of the list. */
export function gamesWith(name: PartName): string[] {
  return [...hosted.values()].filter(({ parts }) => parts[name]).map(({ id }) => id);
}

export async function loadPart<Name extends PartName>(
  id: string,
  name: Name,
): Promise<GameParts[Name]> {
  const load = hosted.get(id)?.parts[name];
  if (!load) throw new Error(`The game "${id}" has no part "${name}"`);
  const part = await load();
  loaded.set(id, { ...loaded.get(id), [name]: part });
  return part;
}

/** For code that cannot wait. Its screen or command has called `loadPart` before. */
export function partOf<Name extends PartName>(id: string, name: Name): GameParts[Name] {
  const part = loaded.get(id)?.[name];
  if (!part) throw new Error(`The part "${name}" of the game "${id}" is not loaded`);
  return part;
}
