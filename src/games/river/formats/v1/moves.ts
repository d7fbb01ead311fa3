// Frozen: codes that people hold depend on every number, list and order here.
import {
  digit,
  flag,
  list,
  maybe,
  oneOf,
  record,
  text,
  upTo,
  whole,
  type Codec,
} from '../../../../common/codec.ts';
import { at } from '../../../../common/lists.ts';
import type { Move, MoveOf } from '../../rules/moves.ts';

export const die = upTo(6);
export const seat = digit(8);
export const mayor = maybe(
  oneOf(['idle', 'novice', 'engineer', 'naturalist', 'selfish', 'neighbourly']),
  null,
);

const CARDS = [
  ...['levee', 'dredging', 'polder', 'floodplain', 'hedges', 'warning'],
  ...['door-boards', 'zoning', 'plots', 'insurance', 'moving'],
];
const shippedCard = maybe(oneOf(CARDS), null);

/** A teacher's own card is spelt out. */
const card: Codec<string> = {
  write(id, put) {
    shippedCard.write(CARDS.includes(id) ? id : null, put);
    if (!CARDS.includes(id)) text.write(id, put);
  },
  read: (take) => shippedCard.read(take) ?? text.read(take),
};

const gold = whole(8);

const BODIES: { [Type in Move['type']]: Codec<Omit<MoveOf<Type>, 'type'>> } = {
  vote: record({ seat, isFor: flag, pledge: gold }),
  give: record({ seat, to: seat, gold }),
  offer: record({ seat, to: seat, gold, wish: oneOf(['build', 'avoid']), card }),
  answer: record({ seat, deal: whole(16), accepts: flag }),
  pass: record({ seat }),
  plan: record({ seat, cards: list(card) as Codec<string[]> }),
  continue: record({}),
  roll: record({ die: maybe(die, undefined) }),
  night: record({ seat, evacuates: flag }),
  ballot: record({ seat, choice: seat }),
  adjust: record({ seat, gold }),
  control: record({ seat, mayor }),
};
const TYPES = Object.keys(BODIES) as Move['type'][];

export const move: Codec<Move> = {
  write(value, put) {
    put(TYPES.indexOf(value.type), TYPES.length);
    (BODIES[value.type] as Codec<object>).write(value, put);
  },
  read(take) {
    const type = at(TYPES, take(TYPES.length));
    return { type, ...BODIES[type].read(take) } as Move;
  },
};
