import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../input-error.ts';
import { wholeNumber } from '../options.ts';

// Browsers keep lessons per address, so the port stays the same from one start to the next.
const DEFAULT_PORT = 4173;
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

async function serve({ port }: { port: number }): Promise<void> {
  if (!existsSync(SITE)) throw new InputError('The site is not built. Run "npm run build".');
  const server = createServer(sirv(SITE, { etag: true })).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: Error) => {
    throw new InputError(`Cannot listen on port ${port}: ${error.message}`);
  });
  console.log(`Inundo Classroom: http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}

export function register(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app and print its address')
    .option('--port <number>', 'the port; 0 takes a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .action(serve);
}
