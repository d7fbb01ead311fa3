import * as v from 'valibot';
import { whole } from '../../../common/schemas.ts';
import { HOUSE_COUNT } from '../pack/houses.ts';
import { MAX_CORRECTION, MAX_NOTE_LENGTH, type Move } from './moves.ts';
import { MAYOR_IDS, type Setup } from './setup.ts';

export const MAX_SEATS = 4;
const MAX_CARD = 9999;

const seat = whole(0, MAX_SEATS - 1);
const seats = v.pipe(v.array(seat), v.maxLength(MAX_SEATS));
const card = whole(0, MAX_CARD);
const cards = v.pipe(v.array(card), v.maxLength(MAX_CARD));
const die = whole(1, 6);
const text = v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTH));
const mayor = v.nullable(v.picklist(MAYOR_IDS));
const correction = whole(-MAX_CORRECTION, MAX_CORRECTION);
const houses = v.pipe(v.array(whole(0, HOUSE_COUNT - 1)), v.maxLength(HOUSE_COUNT));

/** The shape of a move from a file or another device. Whether it is legal is for `apply`. */
export const moveSchema: v.GenericSchema<unknown, Move> = v.variant('type', [
  v.object({ type: v.literal('upkeep'), seat, pay: cards }),
  v.object({ type: v.literal('advantage'), seat, advantage: card }),
  v.object({ type: v.literal('pick'), seat, slot: card }),
  v.object({ type: v.literal('offer'), seat, measure: v.nullable(card) }),
  v.object({ type: v.literal('accept'), seat, from: seats }),
  v.object({ type: v.literal('build'), seat, measures: cards }),
  v.object({ type: v.literal('protect'), seat, houses }),
  v.object({ type: v.literal('ballot'), seat, ranking: seats }),
  v.object({
    type: v.literal('reflect'),
    seat,
    prediction: v.nullable(whole(0, MAX_CORRECTION)),
    reason: text,
  }),
  v.object({ type: v.literal('adjust'), seat, gold: correction, tokens: correction }),
  v.object({ type: v.literal('control'), seat, mayor }),
  v.object({ type: v.literal('note'), text }),
  v.object({ type: v.literal('callElection'), isCalled: v.boolean() }),
  v.object({ type: v.literal('roll'), die: v.optional(die) }),
  v.object({ type: v.literal('continue') }),
  v.object({ type: v.literal('audienceBallot'), ranking: seats, voter: v.optional(text) }),
  v.object({ type: v.literal('showOfHands'), ranking: seats }),
  v.object({
    type: v.literal('count'),
    dice: v.optional(v.pipe(v.array(die), v.maxLength(MAX_SEATS))),
  }),
  v.object({ type: v.literal('skipElection') }),
]);

export const seatsSchema = v.pipe(
  v.array(v.object({ village: text, name: text, mayor })),
  v.minLength(1),
  v.maxLength(MAX_SEATS),
);

export const setupSchema: v.GenericSchema<unknown, Setup> = v.object({
  rulesVersion: whole(1, MAX_CARD),
  seats: seatsSchema,
  short: v.boolean(),
  playOn: v.boolean(),
  brisk: v.boolean(),
  deal: v.object({
    dice: v.array(die),
    events: cards,
    hardTimes: cards,
    advantages: v.pipe(v.array(cards), v.minLength(1)),
    electionDice: v.array(die),
    firstLeader: seat,
  }),
});
