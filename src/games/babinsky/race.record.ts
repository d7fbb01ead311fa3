import * as v from 'valibot';
import { inBothLanguages, inLanguage } from '../../common/language.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import { nameSchema, listOf, whole } from '../../common/schemas.ts';
import { idSchema, keptEntries, timeSchema } from '../../storage/kept-schema.ts';
import type { Overview, ReadProblem, RecordKind } from '../../storage/record.ts';
import { raceLinks } from './links.ts';
import { nameMessages, playerName } from './name-messages.ts';
import { COLOURS, DIRECTIONS, MAX_PAWNS } from './rules/board.ts';
import { CARDS } from './rules/cards.ts';
import { checkBoard } from './rules/check-board.ts';
import { parseBoard } from './rules/parse-board.ts';
import type { Race } from './rules/race.ts';
import { MIN_PLAYERS, RULES_VERSION, type Setup } from './rules/setup.ts';
import { playerEntries, seatSchema } from './schemas.ts';
import { gameOf, stateOf } from './game.ts';
import { replay } from '../../engine/replay.ts';

const MAX_ACTIONS = 50_000;
const MAX_MAP_SIDE = 40;
const MAX_ITEMS = 200;

const die = whole(1, 6);
const dice = listOf(die, 0, MAX_ITEMS);
const cards = listOf(v.picklist(CARDS), 0, MAX_ITEMS);
const pawn = whole(0, MAX_PAWNS - 1);

const actionSchema = v.variant('type', [
  v.object({ type: v.literal('roll'), die }),
  v.object({ type: v.literal('choose'), die }),
  v.object({
    type: v.literal('move'),
    pawn,
    release: v.optional(v.object({ dice, cards })),
    dice,
    springs: dice,
    way: v.optional(v.picklist(DIRECTIONS)),
    sideExit: v.optional(v.picklist(['rope', 'pickaxe'])),
  }),
  v.object({ type: v.literal('banana'), target: v.object({ seat: seatSchema, pawn }) }),
  v.object({ type: v.literal('pass') }),
  v.object({ type: v.literal('playOn') }),
  v.object({ type: v.literal('stop') }),
]);

const raceSchema = v.object({
  ...keptEntries,
  startedAt: timeSchema,
  seed: v.string(),
  club: v.optional(v.object({ id: idSchema, name: nameSchema })),
  setup: v.object({
    rulesVersion: whole(1, RULES_VERSION),
    map: listOf(v.pipe(v.string(), v.maxLength(4 * MAX_MAP_SIDE)), 1, MAX_MAP_SIDE),
    deck: cards,
    players: listOf(v.object(playerEntries), MIN_PLAYERS, COLOURS.length),
    pawnsEach: whole(1, MAX_PAWNS),
    opening: listOf(listOf(whole(0, 6), MIN_PLAYERS, COLOURS.length), 1, MAX_ITEMS),
  }),
  actions: listOf(actionSchema, 0, MAX_ACTIONS),
});

const newerRulesSchema = v.object({
  setup: v.object({ rulesVersion: v.pipe(v.number(), v.gtValue(RULES_VERSION)) }),
});

/** An unfair board can still be played. */
function isPlayable({ map, opening, players }: Setup): boolean {
  const board = parseBoard(map);
  if (!board.ok || opening.some(({ length }) => length !== players.length)) return false;
  return checkBoard(board.value).every(({ code }) => code === 'colourFavoured');
}

function read(data: unknown): Result<Race, ReadProblem> {
  if (v.is(newerRulesSchema, data)) return fail('newer');
  const parsed = v.safeParse(raceSchema, data, { abortEarly: true });
  if (!parsed.success) return fail('damaged');
  const race = parsed.output;
  return isPlayable(race.setup) && replay(gameOf(race)).ok ? succeed(race) : fail('damaged');
}

function overview(race: Race): Overview {
  const { status, escaped, turn } = stateOf(race);
  const { players } = race.setup;
  const [winner] = escaped;
  const detail = inBothLanguages((language) => {
    const text = inLanguage(nameMessages, language);
    const names = players.map((player, seat) => playerName(language, player, seat));
    const progress =
      winner === undefined ? text.turn(turn.number) : text.wonBy(names[winner] ?? '');
    return `${names.join(', ')} · ${progress}`;
  });
  return { detail, link: raceLinks.race(race.id), isUnfinished: status !== 'over' };
}

export const recordKind: RecordKind<Race> = {
  type: 'race',
  version: 1,
  read,
  overview,
  withoutPupils({ setup, ...race }) {
    const players = setup.players.map((player) => ({ ...player, name: '' }));
    return { ...race, setup: { ...setup, players } };
  },
  played: ({ actions }) => ({ race: actions }),
};
