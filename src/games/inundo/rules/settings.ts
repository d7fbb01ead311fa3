import * as v from 'valibot';

/** How the screens run a game. None of this changes the rules. */
export interface Settings {
  /** Groups may ask the app to place their marks. */
  autoPlace: boolean;
  /** Dice are real ones, and typed in. */
  realDice: boolean;
  /** Round 1 explains each step. */
  guided: boolean;
  /** Groups are offered a prediction once a year. */
  predictions: boolean;
  /** This is a students' device: no undo past a flood, and no teacher's tools. */
  studentDevice: boolean;
  /** Tables on their own devices type in the die that the teacher shows. */
  waitForDie?: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  autoPlace: true,
  realDice: false,
  guided: false,
  predictions: false,
  studentDevice: false,
};

export const settingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  autoPlace: v.boolean(),
  realDice: v.boolean(),
  guided: v.boolean(),
  predictions: v.boolean(),
  studentDevice: v.boolean(),
  waitForDie: v.optional(v.boolean()),
});
