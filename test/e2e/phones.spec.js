import { leaksIn } from '../room/support/secrets.js';
import { expectAccessible } from './support/fixtures.js';
import {
  answered,
  anyAt,
  expect,
  openRoom,
  playTogether,
  storedLesson,
  takeVillage,
  test,
} from './support/phones.js';
import { castBallot, currentStep, leaveCeremony, playStep, playUntil } from './support/play.js';

/** Fixes the decks, and the smallest floods, so that every mayor lasts until the election. */
async function stageLesson(teacher) {
  await teacher.getByText('More options').click();
  await teacher.getByLabel('Lesson code').fill('SECRET42');
  await teacher.getByLabel('Lesson code').blur();
  for (const round of await teacher.locator('staged-dice select').all()) {
    const floods = (await round.locator('option').allTextContents()).slice(1);
    const sizes = floods.map((flood) => Number(/(\d+) house/.exec(flood)[1]));
    await round.selectOption({ index: sizes.indexOf(Math.min(...sizes)) + 1 });
  }
}

async function movesOf(teacher, type, seat) {
  const [{ moves }] = (await storedLesson(teacher)).tables;
  return moves.filter((move) => move.type === type && move.seat === seat).length;
}

/** A village that keeps its gold is sure to be asked to build in the next round too. */
const buildNothing = (phone) => phone.locator('build-panel .actions > .primary').click();
const showsStep = (page, step) => expect(page.locator(`${step}-panel`)).toBeVisible();

test('four phones play a whole game through every fault of a classroom', async ({
  teacher,
  device,
  relay,
}) => {
  test.slow();
  await stageLesson(teacher);
  const link = await openRoom(teacher);
  const phones = [];
  for (const seat of [0, 1, 2, 3]) {
    phones.push(await takeVillage(await device(link, { isTapped: seat < 3 }), seat));
  }
  expect(await phones[0].evaluate(() => isSecureContext)).toBe(false);
  await expect(teacher.locator('device-button')).toHaveCount(4);
  await teacher.getByRole('link', { name: 'Show the game' }).click();
  const room = { projector: teacher, phones };
  const toBuilding = async () => {
    await playTogether(room, anyAt(phones, 'build'));
    for (const phone of phones) await showsStep(phone, 'build');
  };
  await toBuilding();
  await showsStep(teacher, 'watch');
  await expectAccessible(teacher);
  await expectAccessible(phones[0]);

  await test.step('a move arrives twice', async () => {
    phones[0].wire.onMove = (pass) => [pass(), pass()];
    await buildNothing(phones[0]);
    await answered(phones[0]);
    expect(await movesOf(teacher, 'build', 0)).toBe(1);
  });

  let sendLate;
  await test.step('a move arrives after an undo', async () => {
    phones[1].wire.onMove = (pass) => (sendLate = pass);
    await buildNothing(phones[1]);
    await teacher.getByRole('button', { name: 'Undo' }).click();
    await showsStep(phones[0], 'build');
    phones[1].wire.onMove = (pass) => pass();
    sendLate();
    await expect(phones[1].getByText('The game has changed in the meantime')).toBeVisible();
    expect(await movesOf(teacher, 'build', 1)).toBe(0);
  });

  await test.step('a phone loses its network, moves, and reloads', async () => {
    await phones[2].wire.cut();
    await expect(teacher.locator('room-bar .away')).toHaveCount(1);
    await buildNothing(phones[2]);
    await expect(phones[2].getByText('Waiting to be sent: build nothing')).toBeVisible();
    await phones[2].reload();
    phones[2].wire.mend();
    await expect.poll(() => movesOf(teacher, 'build', 2)).toBe(1);
    await answered(phones[2]);
  });

  await test.step('a phone sleeps while the others play', async () => {
    await phones[3].context().setOffline(true);
    await expect(phones[3].getByText('No connection')).toBeVisible();
    await buildNothing(phones[0]);
    await answered(phones[0]);
    await phones[3].context().setOffline(false);
    await answered(phones[3]);
    await showsStep(phones[3], 'build');
  });

  for (const seat of [1, 3]) await buildNothing(phones[seat]);
  await playTogether(room, anyAt([teacher], 'flood'));
  await toBuilding();

  await test.step('a move arrives a round late', async () => {
    const answers = () => phones[1].wire.heard.filter((text) => text.includes('"answer"')).length;
    const before = answers();
    sendLate();
    await expect.poll(answers).toBe(before + 1);
    expect(await movesOf(teacher, 'build', 1)).toBe(1);
  });

  await test.step('the teacher’s tab reloads', async () => {
    const address = teacher.url();
    await teacher.goto('about:blank');
    await expect(phones[0].getByText('Waiting for the teacher’s screen')).toBeVisible();
    await playStep(phones[0]);
    await teacher.goto(address);
    await answered(phones[0]);
    expect(await movesOf(teacher, 'build', 0)).toBe(2);
    await showsStep(teacher, 'watch');
  });

  await test.step('the relay restarts', async () => {
    await relay.stop();
    await expect(teacher.getByText('The connection to the phones is lost')).toBeVisible();
    await playStep(phones[3]);
    await relay.start();
    for (const phone of phones) await answered(phone);
    expect(await movesOf(teacher, 'build', 3)).toBe(2);
  });

  await playTogether(room, anyAt([teacher], 'final'));
  for (const screen of [teacher, ...phones]) await leaveCeremony(screen);
  const verdict = await teacher.locator('.verdict').innerText();
  for (const phone of phones) {
    await expect(phone.locator('.verdict')).toHaveText(verdict);
    await expect(phone.locator('village-debrief')).toBeVisible();
  }
  expect(await movesOf(teacher, 'ballot', 0)).toBe(1);
  await expectAccessible(phones[3]);

  await test.step('no phone was told a secret, and the lesson holds no token', async () => {
    const lesson = await storedLesson(teacher);
    const rooms = await teacher.evaluate(() => localStorage.getItem('inundo:rooms.1'));
    const { token } = JSON.parse(rooms)[0].room;
    expect(lesson.code).toBe('SECRET42');
    expect(JSON.stringify(lesson)).not.toContain(token);
    for (const seat of [0, 1, 2]) {
      expect(phones[seat].wire.heard.length).toBeGreaterThan(50);
      expect(leaksIn(phones[seat].wire.heard, seat, [lesson.code, token])).toEqual([]);
    }
  });
});

test('when the network dies, the game goes on from the same step on one screen', async ({
  teacher,
  device,
  relay,
}) => {
  await stageLesson(teacher);
  const link = await openRoom(teacher);
  const phones = [
    await takeVillage(await device(link), 0),
    await takeVillage(await device(link), 1),
  ];
  await teacher.getByRole('link', { name: 'Show the game' }).click();
  await playTogether({ projector: teacher, phones }, anyAt(phones, 'build'));
  await playUntil(teacher, 'watch');

  await teacher
    .getByRole('button', { name: /^Play here/ })
    .first()
    .click();
  await showsStep(teacher, 'build');
  await playUntil(teacher, 'watch');
  await relay.stop();
  const { tables } = await storedLesson(teacher);
  await teacher.getByRole('button', { name: 'Carry on without phones' }).click();
  await teacher.getByRole('button', { name: 'Close the room' }).click();
  await showsStep(teacher, 'build');
  expect((await storedLesson(teacher)).tables).toEqual(tables);
  await playUntil(teacher, 'flood');
  await expect(teacher.locator('room-bar')).toHaveCount(0);
});

test('a phone, the screen and the computer share a table, and an audience elects', async ({
  teacher,
  device,
}) => {
  await stageLesson(teacher);
  await teacher.locator('seat-picker select').last().selectOption('planner');
  await teacher.evaluate(() => localStorage.setItem('inundo:pace', 'quick'));
  const link = await openRoom(teacher);
  const [phone, ...voters] = [await device(link), await device(link), await device(link)];
  await expect(phone.getByRole('button', { name: /played by the computer/ })).toBeDisabled();
  await phone.locator('.place:enabled').first().click();
  await expect(phone.locator('game-stage')).toBeVisible();
  for (const voter of voters)
    await voter.getByRole('button', { name: 'Join the audience' }).click();
  await teacher.getByRole('link', { name: 'Show the game' }).click();
  await teacher.locator('play-bar [aria-keyshortcuts="M"]').click();
  await teacher.getByLabel('Hold the election after this round').check();
  await teacher.locator('teacher-corrections .primary').click();
  await playTogether({ projector: teacher, phones: [phone] }, anyAt([phone], 'election'));

  await expect(phone.getByText('The audience elects the mayor')).toBeVisible();
  await expect(voters[0].getByRole('heading', { name: 'Whom would you elect?' })).toBeFocused();
  await expectAccessible(voters[0]);
  for (const voter of voters) {
    await castBallot(voter);
    await expect(voter.getByText('Your ballot is in')).toBeVisible();
  }
  expect(await currentStep(teacher)).toBe('election');
  await teacher.locator('election-panel .primary').click();
  await leaveCeremony(voters[1]);
  await expect(voters[1].locator('.verdict')).toBeVisible();
  expect(await movesOf(teacher, 'audienceBallot')).toBe(2);
});

test('the teacher sees who is in, locks the room, frees a seat and removes a device', async ({
  teacher,
  device,
  relay,
}) => {
  const link = await openRoom(teacher);
  const code = (await teacher.locator('join-card .code').innerText()).slice(-7).toLowerCase();
  const phone = await device(`${relay.url}#/join`);
  const typeCode = async (typed) => {
    await phone.locator('join-page input').fill(typed);
    await phone.keyboard.press('Enter');
  };
  await typeCode('ZZZZZZ');
  await expect(phone.getByText('No open room has this code')).toBeVisible();
  await phone.getByRole('link', { name: 'Type another code' }).click();
  await typeCode(code);
  await expect(phone).toHaveURL(link);
  await expect(phone.locator('place-picker .place')).toHaveCount(4);
  await expectAccessible(phone);

  const name = '<img src=x onerror=f()>';
  await takeVillage(phone, 2, name);
  const chip = teacher.getByRole('button', { name });
  await expect(chip).toBeVisible();
  await expectAccessible(teacher);

  await teacher.getByRole('button', { name: 'Lock the room' }).click();
  const late = await device(link);
  await expect(late.getByText('The room is locked')).toBeVisible();
  await phone.reload();
  await expect(phone.locator('game-stage')).toBeVisible();
  await teacher.getByRole('button', { name: 'Unlock the room' }).click();
  await expect(late.getByRole('button', { name: /taken/ })).toBeDisabled();

  await chip.click();
  await teacher.getByRole('button', { name: 'Free the place' }).click();
  await expect(teacher.getByRole('heading', { name: 'Table 1' })).toBeFocused();
  await expect(phone.getByRole('heading', { name: 'Choose your village' })).toBeFocused();
  await takeVillage(late, 2, 'Beavers');
  await takeVillage(phone, 1, name);
  await chip.click();
  await teacher.getByRole('button', { name: 'Remove the device' }).click();
  await phone.reload();
  await expect(phone.getByText('The teacher has removed this device')).toBeVisible();

  const secondTab = await teacher.context().newPage();
  await secondTab.goto(teacher.url());
  await expect(teacher.getByText('This room is now run from another tab')).toBeVisible();
  await expect(
    secondTab.getByRole('button', { name: 'connected Beavers', exact: true }),
  ).toBeVisible();
  await secondTab.getByRole('button', { name: 'Carry on without phones' }).click();
  await secondTab.getByRole('button', { name: 'Close the room' }).click();
  await expect(late.getByText('The teacher has closed the room')).toBeVisible();
});

test('a table away from the projector plays on by itself, with the teacher’s die', async ({
  teacher,
  device,
  relay,
}) => {
  await teacher.goto(`${relay.url}#/plan`);
  await teacher.getByRole('radio', { name: /^Phones/ }).check();
  await teacher.locator('class-questions input[type="number"]').first().fill('96');
  await teacher.getByText('More options').click();
  await teacher.getByRole('checkbox', { name: /^Real dice/ }).check();
  await teacher.locator('class-planner .start').click();
  await teacher.getByRole('link', { name: 'Play from groups’ phones' }).click();
  await expect(teacher.locator('room-table')).toHaveCount(12);

  const phone = await device(await teacher.locator('qr-code').evaluate(({ text }) => text));
  await phone.getByRole('button', { name: 'Table 12' }).click();
  await takeVillage(phone, 0, 'Beavers');
  const table = teacher.getByRole('region', { name: 'Table 12' });
  await expect(table.getByRole('button', { name: 'Beavers' })).toBeVisible();
  for (const left of [2, 1, 0]) {
    await table.getByRole('button', { name: 'no phone' }).first().click();
    await teacher.getByRole('button', { name: 'Hand it to the computer' }).click();
    await expect(table.getByRole('button', { name: 'no phone' })).toHaveCount(left);
  }
  await playTogether({ phones: [phone] }, anyAt([phone], 'build'));
  await expect(table.getByRole('listitem').first()).toContainText('waited for');

  await teacher.getByRole('link', { name: 'Show on the projector: Table 1', exact: true }).click();
  await playTogether({ phones: [phone] }, anyAt([phone], 'die'));
  await teacher.getByRole('link', { name: /^Room/ }).click();
  await expect(table).toContainText('waiting for the die');
  await expectAccessible(teacher);
  await teacher.getByRole('button', { name: 'Rolled 3' }).click();
  await showsStep(phone, 'flood');
  await playStep(phone);
  await expect(table).toContainText('Round 2');
});

test('a room outlasts a reload on any screen of its tab, until it is closed', async ({
  teacher,
  device,
  relay,
}) => {
  const link = await openRoom(teacher);
  const roomScreen = teacher.url();
  await teacher.goto(`${relay.url}#/library`);
  await teacher.reload();
  const phone = await takeVillage(await device(link), 0, 'Beavers');

  const secondTab = await teacher.context().newPage();
  await secondTab.goto(relay.url);
  await expect(secondTab.locator('home-page')).toBeVisible();
  await secondTab.close();
  await takeVillage(await device(link), 1);

  await teacher.goto(roomScreen);
  await expect(teacher.getByRole('button', { name: 'Beavers' })).toBeVisible();
  await teacher.getByRole('button', { name: 'Carry on without phones' }).click();
  await teacher.getByRole('button', { name: 'Close the room' }).click();
  await expect(phone.getByText('The teacher has closed the room.')).toBeVisible();
  await teacher.reload();
  await expect(teacher.locator('game-stage')).toBeVisible();
  await expect(teacher.locator('room-bar')).toHaveCount(0);
});
