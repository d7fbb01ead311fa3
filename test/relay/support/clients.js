import { randomBytes } from 'node:crypto';
import { io } from 'socket.io-client';

export const newToken = () => randomBytes(16).toString('hex');
export const next = (socket, event) =>
  new Promise((done) => socket.once(event, (...args) => done(args)));
export const times = (length, make) =>
  Promise.all(Array.from({ length }, (_, index) => make(index)));

/** Bare hosts and devices of the relay at `urlOf()`, which keep what they have `heard`. */
export function clientsOf(urlOf, transport = 'websocket') {
  const sockets = [];
  const connect = (auth) => {
    const socket = io(urlOf(), {
      path: '/relay/socket/',
      auth: { version: 1, token: newToken(), ...auth },
      transports: [transport],
      forceNew: true,
      reconnection: false,
    });
    socket.heard = [];
    socket.onAny((...packet) => socket.heard.push(packet));
    sockets.push(socket);
    return socket;
  };
  return {
    connect,
    async host(token = newToken()) {
      const socket = connect({ role: 'host', token });
      [socket.room] = await next(socket, 'opened');
      return socket;
    },
    async device(room, token = newToken()) {
      const socket = connect({ role: 'device', room, token });
      await next(socket, 'hostPresence');
      return socket;
    },
    refusal: async (auth) => (await next(connect(auth), 'connect_error'))[0].message,
    lookUp: (code, headers) => fetch(`${urlOf()}relay/codes/${code}`, { headers }),
    leave: () => sockets.forEach((socket) => socket.disconnect()),
  };
}

export async function idOf(device, host) {
  device.emit('toHost', 'hello');
  return (await next(host, 'fromDevice'))[0];
}

export async function statusesOf(count, ask) {
  const statuses = new Set();
  for (let asked = 0; asked < count; asked += 20) {
    for (const { status } of await times(20, (index) => ask(asked + index))) statuses.add(status);
  }
  return [...statuses];
}
