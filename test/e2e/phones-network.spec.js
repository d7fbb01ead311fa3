import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { answered, expect, openRoom, SCHOOL, takeVillage, test } from './support/phones.js';
import { currentStep, playStep } from './support/play.js';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const ABSENCE_MS = 30_000;

/** Passes requests on to the relay, and neither answers nor refuses a WebSocket. */
async function withHoldingFilter(relay, use) {
  const held = [];
  const server = createServer((request, response) => {
    const { method, headers, url } = request;
    const onward = forward(new URL(url, relay.loopbackUrl), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward).on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
  });
  server.on('upgrade', (_, socket) => held.push(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(`http://${SCHOOL}:${server.address().port}/`, held);
  } finally {
    for (const socket of held) socket.destroy();
    server.close();
    server.closeAllConnections();
  }
}

/** Gives the phone whose village picks first. */
async function seatFirstPicker(teacher, device, options) {
  const phone = await device(await openRoom(teacher), options);
  for (const seat of [0, 1, 2, 3]) {
    await takeVillage(phone, seat);
    if ((await currentStep(phone)) === 'draft') return phone;
    await phone.getByRole('button', { name: 'Change place' }).click();
  }
  throw new Error('No village picks');
}

test('a room works behind a filter that holds WebSockets', ({ device, relay }) =>
  withHoldingFilter(relay, async (site, held) => {
    const teacher = await device(`${site}#/new`, PROJECTOR);
    const phone = await seatFirstPicker(teacher, device);
    await playStep(phone);
    await teacher.reload();
    await answered(phone);
    await expect(phone.locator('watch-panel')).toBeVisible();
    expect(held.length).toBeGreaterThan(0);

    const secondTab = await teacher.context().newPage();
    await secondTab.goto(teacher.url());
    await expect(teacher.getByText('This room is now run from another tab')).toBeVisible();
    await secondTab.getByRole('button', { name: 'Carry on without phones' }).click();
    await secondTab.getByRole('button', { name: 'Close the room' }).click();
    await expect(phone.getByText('The teacher has closed the room.')).toBeVisible();
  }));

test('an offline phone names the card that waits, and takes no other', async ({
  teacher,
  device,
}) => {
  const phone = await seatFirstPicker(teacher, device, { isTapped: true });
  await phone.wire.cut();
  await expect(phone.getByText('No connection')).toBeVisible();
  await playStep(phone);
  const waiting = phone.locator('.waiting strong');
  const card = (await waiting.innerText()).replace('take ', '');
  const choices = phone.locator('.choice');
  await expect(choices.first()).toContainText(card);
  await choices.nth(1).click({ force: true });
  await expect(choices.first()).toHaveAttribute('aria-pressed', 'true');

  phone.wire.mend();
  await expect(waiting).toHaveCount(0);
  await phone.getByRole('button', { name: 'Your cards' }).click();
  await expect(phone.locator('own-hand .choice')).toContainText(card);
});

test('a phone that misses the end of its room is told, and returns if the room does', async ({
  teacher,
  device,
  relay,
}) => {
  const link = await openRoom(teacher);
  const [phone, lockedOut] = [await device('about:blank'), await device('about:blank')];
  for (const page of [phone, lockedOut]) await page.clock.install();
  await phone.goto(link);
  await takeVillage(phone, 0);
  await teacher.getByRole('button', { name: 'Lock the room' }).click();
  await lockedOut.goto(link);
  await expect(lockedOut.getByText('The room is locked')).toBeVisible();
  const notOpen = (page) => page.getByRole('heading', { name: 'The room is not open' });

  const address = teacher.url();
  await teacher.goto('about:blank');
  await expect(phone.getByText('Waiting for the teacher’s screen')).toBeVisible();
  await expect(phone.locator('game-stage')).toBeVisible();
  for (const page of [phone, lockedOut]) {
    await page.clock.fastForward(ABSENCE_MS);
    await expect(notOpen(page)).toBeVisible();
  }
  await expect(phone.locator('game-stage')).toBeHidden();

  await teacher.goto(address);
  await expect(phone.locator('game-stage')).toBeVisible();
  await relay.stop();
  await expect(phone.getByText('No connection')).toBeVisible();
  await phone.clock.fastForward(ABSENCE_MS);
  await expect(phone.getByText('ask the teacher whether the room is still open')).toBeVisible();
});
