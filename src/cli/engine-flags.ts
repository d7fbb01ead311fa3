import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  '--max-inlined-bytecode-size=120',
  '--max-inlined-bytecode-size-cumulative=200',
  '--no-turbo-loop-peeling',
  '--no-parallel-scavenge',
];

/** Computer players are many small functions, which V8 would spend seconds compiling. */
export function tuneForSimulation(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
