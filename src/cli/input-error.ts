/** Bad input: the command prints the message and exits with 1. */
export class InputError extends Error {}
