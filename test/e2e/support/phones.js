import { expect, test as base } from './fixtures.js';
import { readStore } from './library.js';
import { currentStep, panelOf } from './play.js';
import { SCHOOL, startServer } from './server.js';
import { stepInPage } from './step-in-page.js';

const MAX_STEPS = 400;

/** Stands between a page and the relay. It records what comes in, and can tamper with moves. */
class Wire {
  heard = [];
  /** Gets each outgoing move, and the function that sends it on. */
  onMove = (pass) => pass();
  isCut = false;
  sockets = [];

  async attach(context) {
    await context.route(/relay\/socket/, (route) => route.abort());
    await context.routeWebSocket(/relay\/socket/, (socket) => {
      if (this.isCut) return socket.close();
      const relay = socket.connectToServer();
      this.sockets.push(socket, relay);
      relay.onMessage((frame) => {
        if (frame.startsWith('42["fromHost"')) this.heard.push(JSON.parse(frame.slice(2))[1]);
        socket.send(frame);
      });
      socket.onMessage((frame) => {
        if (frame.includes('\\"play\\"')) this.onMove(() => relay.send(frame));
        else relay.send(frame);
      });
    });
  }

  async cut() {
    this.isCut = true;
    await Promise.all(this.sockets.splice(0).map((socket) => socket.close()));
  }

  mend() {
    this.isCut = false;
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  relay: async ({}, use) => {
    let server = await startServer();
    const { port } = new URL(server.url);
    await use({
      url: `http://${SCHOOL}:${port}/`,
      loopbackUrl: server.url,
      stop: () => server.stop(),
      start: async () => (server = await startServer(port)),
    });
    await server.stop();
  },
  /** Opens an address in a browser profile of its own, on a phone unless told otherwise. */
  // eslint-disable-next-line no-unused-vars -- pages must close before the server that they load from
  device: async ({ browser, locale, relay }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (address, { isTapped = false, ...options } = {}) => {
      const viewport = { width: 360, height: 740 };
      const context = await browser.newContext({
        locale,
        viewport,
        reducedMotion: 'reduce',
        baseURL: address,
        ...options,
      });
      contexts.push(context);
      const wire = new Wire();
      if (isTapped) await wire.attach(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.message));
      await page.goto(address);
      return Object.assign(page, { wire });
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
  teacher: async ({ device, relay }, use) => {
    await use(await device(`${relay.url}#/new`, { viewport: { width: 1280, height: 720 } }));
  },
  baseURL: undefined,
});

/** Gives the address in the QR code. */
export async function openRoom(teacher) {
  await teacher.locator('phones-offer .button').click();
  return teacher.locator('join-card qr-code').evaluate(({ text }) => text);
}

export async function takeVillage(phone, seat, name = '') {
  await phone.locator('place-picker input').fill(name);
  await phone.locator('place-picker .place').nth(seat).click();
  await expect(phone.locator('game-stage')).toBeVisible();
  return phone;
}

export async function answered(phone) {
  await expect(phone.locator('seat-page .news :is(.sending, .error)')).toHaveCount(0);
}

/** The lesson as the teacher's browser has stored it. */
export async function storedLesson(teacher) {
  const [record] = await readStore(teacher, 'records');
  return record.data;
}

/** The step on the page, if it is the page's to play. */
async function stepToPlay(page, isPhone) {
  const step = await currentStep(page);
  if (['watch', 'die', 'final'].includes(step) || (step === 'election' && !isPhone)) return null;
  if (step !== 'flood' && step !== 'election') return step;
  return (await panelOf(page).locator('.primary').count()) > 0 ? step : null;
}

/** Everyone who has something to do does it, all at once, until `isDone` says so. */
export async function playTogether({ projector, phones }, isDone) {
  const pages = projector ? [projector, ...phones] : phones;
  for (let count = 0; count < MAX_STEPS; count++) {
    let acting = [];
    await expect
      .poll(
        async () => {
          const steps = await Promise.all(
            pages.map((page) => stepToPlay(page, page !== projector)),
          );
          acting = pages.map((page, index) => [page, steps[index]]).filter(([, step]) => step);
          if (await isDone()) acting = null;
          return acting?.length !== 0;
        },
        { intervals: [20] },
      )
      .toBe(true);
    if (!acting) return;
    await Promise.all(
      acting.map(([page, step]) => page.evaluate(stepInPage, step).then(() => answered(page))),
    );
  }
  throw new Error('The game did not get there');
}

/** For `playTogether`. It holds as soon as any of the pages shows the step. */
export function anyAt(pages, step) {
  return async () => (await Promise.all(pages.map(currentStep))).includes(step);
}

export { expect, SCHOOL };
