import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { httpUrl, networkAddresses } from '../relay/addresses.ts';
import type { Region } from '../relay/limits.ts';
import { InputError, wholeNumber } from '../platform/terminal.ts';

// Browsers keep lessons per address, so the port stays the same from one start to the next.
const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

interface Options {
  port: number;
  host?: string;
  behindProxy?: boolean;
  redis?: string;
}

async function listen(server: Server, port: number, host: string): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error: Error) => {
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${error.message}`);
  });
  return (server.address() as AddressInfo).port;
}

async function regionAt(url: string): Promise<Region> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new InputError('The address after --redis must look like redis://host:6379.');
  }
  const { joinRegion } = await import('../relay/region.ts');
  return joinRegion(url, console.error).catch((error: Error) => {
    // The whole address may hold a password.
    throw new InputError(
      `Cannot use Redis at ${new URL(url).host}: ${error.message || 'no answer'}`,
    );
  });
}

function describeReach(host: string | undefined, addresses: readonly string[]): string[] {
  if (host === undefined) return ['Only this computer can open it. For phones, add --host.'];
  const [likeliest, ...others] = addresses;
  if (likeliest === undefined) return ['No other device can reach this computer at the moment.'];
  return [`Phones and tablets: ${likeliest}`, ...others.map((other) => `  or ${other}`)];
}

async function serve({ port: wanted, host, behindProxy = false, redis }: Options): Promise<void> {
  if (!existsSync(SITE)) throw new InputError('The site is not built. Run "npm run build".');
  if (host === '') throw new InputError('The address after --host is empty.');
  const isEverywhere = host === EVERY_ADDRESS || host === '::';
  const named = isEverywhere || host === LOOPBACK || host === 'localhost' ? undefined : host;
  const addresses = (): string[] => {
    const hosts = isEverywhere ? networkAddresses(networkInterfaces()) : named ? [named] : [];
    return hosts.map((address) => httpUrl(address, port));
  };

  // Loaded here, so that the other commands start without Socket.IO.
  const { createSiteServer } = await import('../relay/server.ts');
  const region = redis === undefined ? undefined : await regionAt(redis);
  const server = createSiteServer({ site: SITE, isBehindProxy: behindProxy, addresses, region });
  const giveUp = (error: unknown): never => {
    server.close();
    region?.close();
    throw error;
  };
  await region?.isListening().catch(({ message }: Error) => {
    giveUp(new InputError(`Redis does not let this relay subscribe: ${message}`));
  });
  // Loopback always works, so the teacher finds the same lessons with and without --host.
  const port = await listen(server, wanted, isEverywhere ? host : LOOPBACK).catch(giveUp);
  if (named) {
    const door = createServer({ noDelay: true }, (socket) => server.emit('connection', socket));
    await listen(door, port, named).catch(giveUp);
  }
  const lines = [`Inundo Classroom: ${httpUrl(LOOPBACK, port)}`];
  console.log([...lines, ...describeReach(host, addresses())].join('\n'));
}

export function addServe(program: Command): void {
  const command = program.command('serve', { isDefault: true });
  command
    .description('serve the app and the relay for phones, and print the address')
    .option('--port <number>', 'the port; 0 takes a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .addOption(
      command
        .createOption('--host [address]', 'open it to the network, on this address or all of them')
        .preset(EVERY_ADDRESS),
    )
    .option('--behind-proxy', 'count limits by the address in X-Forwarded-For')
    .option('--redis <url>', 'share rooms and limits with the other relays that use this Redis')
    .action(serve);
}
