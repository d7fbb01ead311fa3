import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = Record<
  string,
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined
>;

const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|tun|tap|utun|wg|zt|tailscale)|virtual|vmware|vpn/i;
const WIRELESS = /^(wl|wi-?fi)/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
/** What an adapter gives itself when it finds no network. */
const SELF_ASSIGNED = /^169\.254\./;
/** VirtualBox's own network, which Windows names like any Ethernet. */
const HOST_ONLY = /^192\.168\.56\./;

function unlikeliness(name: string, address: string): number {
  const isVirtual = VIRTUAL.test(name) || HOST_ONLY.test(address);
  return 4 * Number(isVirtual) + 2 * Number(!PRIVATE.test(address)) + Number(!WIRELESS.test(name));
}

/** This computer's addresses, with the one that phones in the room most likely reach first. */
export function networkAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ name, ...entry })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .filter(({ address }) => !SELF_ASSIGNED.test(address))
    .sort((a, b) => unlikeliness(a.name, a.address) - unlikeliness(b.name, b.address))
    .map(({ address }) => address);
}

export function httpUrl(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}
