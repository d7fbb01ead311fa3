import { InvalidArgumentError } from 'commander';

/** Bad input: the command prints the message and exits with 1. */
export class InputError extends Error {}

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Reads a list such as `idle,novice`. */
export function mayorList<Id extends string>(
  ids: readonly Id[],
  min: number,
  max: number,
): (text: string) => Id[] {
  return (text) => {
    const mayors = text.split(',').map((typed) => {
      const mayor = ids.find((id) => id === typed.trim());
      if (!mayor) throw new InvalidArgumentError(`The mayors are ${ids.join(', ')}.`);
      return mayor;
    });
    if (mayors.length > max) throw new InvalidArgumentError(`A table seats at most ${max} mayors.`);
    if (mayors.length < min)
      throw new InvalidArgumentError(`A table needs at least ${min} mayors.`);
    return mayors;
  };
}
