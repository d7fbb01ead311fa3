// Stored summaries, bookmarks and printed QR codes hold these addresses, so none may change.

type Query = Readonly<Record<string, string | undefined>>;

/** A screen's address. Parts and values that are missing are left out. */
export function linkTo(path: readonly (string | undefined)[], query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return `#/${path.filter(Boolean).join('/')}${pairs.length > 0 ? `?${pairs.join('&')}` : ''}`;
}

/** The screens that serve every game. A game keeps the addresses of its own screens. */
export const links = {
  home: (): string => linkTo([]),
  about: (): string => linkTo(['about']),
  library: (): string => linkTo(['library']),
  newGame: (pack?: string, game?: string): string => linkTo(['new'], { pack, game }),
  plan: (pack?: string, equipment?: string, game?: string): string =>
    linkTo(['plan'], { pack, equipment, game }),
  /** The way in. Its other addresses are `unitLinks`. */
  newUnit: (): string => linkTo(['unit']),
  lesson: (id: string): string => linkTo(['lesson', id]),
  lessonCopy: (id: string): string => linkTo(['lesson', id, 'copy']),
  play: (id: string, table?: string): string => linkTo(['play', id, table]),
  sheet: (id: string, table?: string, view?: 'results'): string =>
    linkTo(['sheet', id, table], { view }),
  invite: (id: string): string => linkTo(['invite', id]),
  join: (code?: string, payload?: string): string => linkTo(['join', code], { with: payload }),
  handIn: (id: string, table?: string): string => linkTo(['hand-in', id, table]),
  collect: (result: string): string => linkTo(['collect'], { result }),
  host: (id: string): string => linkTo(['host', id]),
  room: (room: string): string => linkTo(['room', room]),
  debrief: (id: string, table?: string, view?: string): string =>
    linkTo(['debrief', id, table], { view }),
  compare: (ids: readonly string[]): string => linkTo(['compare'], { lessons: ids.join(',') }),
  /** The way in. Its other addresses are `labLinks`. */
  lab: (town?: string): string => linkTo(['lab'], { town }),
  packs: (): string => linkTo(['packs']),
  pack: (id: string): string => linkTo(['pack', id]),
  packLink: (version: string, payload: string): string => linkTo(['pack-link', version, payload]),
};
