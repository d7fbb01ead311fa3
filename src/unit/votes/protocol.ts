import * as v from 'valibot';
import { whole } from '../../common/schemas.ts';

const place = whole(0, 99);

/** All that a phone has to say. It says it again until the answer shows that it was heard. */
export const wishSchema = v.object({
  village: v.optional(place),
  vote: v.optional(v.object({ poll: v.pipe(v.string(), v.maxLength(200)), place })),
});
export type Wish = v.InferOutput<typeof wishSchema>;

const pollSchema = v.object({ id: v.string(), question: v.string(), choices: v.array(v.string()) });
export type OpenPoll = v.InferOutput<typeof pollSchema>;

/** All that a phone shows. It never holds a right answer. */
export const voteViewSchema = v.object({
  poll: v.optional(pollSchema),
  chosen: v.optional(place),
  /** During the game: the villages, the phone's own, and its members' votes. */
  villages: v.array(v.string()),
  village: v.optional(place),
  tally: v.optional(v.array(v.number())),
});
export type VoteView = v.InferOutput<typeof voteViewSchema>;
