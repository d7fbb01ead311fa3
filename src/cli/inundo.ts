import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../platform/terminal.ts';
import { addFlood } from './flood/command.ts';
import { addBalance, addCheck } from './packs.ts';
import { addReport } from './report.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';
import { addTown } from './town-command.ts';

const EXIT_BAD_INPUT = 1;
const EXIT_WRONG_CALL = 2;

const program = new Command('inundo')
  .description('Inundo Classroom: a flood-protection lesson')
  .version(version)
  .showHelpAfterError('Run "inundo --help" for the commands.')
  .exitOverride();
for (const add of [addBalance, addCheck, addFlood, addReport, addServe, addSimulate, addTown])
  add(program);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_CALL;
  } else if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = EXIT_BAD_INPUT;
  } else throw error;
}
