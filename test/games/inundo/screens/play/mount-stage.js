import '../../../../../src/games/inundo/screens/play/ending/election-panel.ts';
import '../../../../../src/games/inundo/screens/play/turns/flood-panel.ts';
import '../../../../../src/games/inundo/screens/play/game-stage.ts';
import { waitingSeats } from '../../../../../src/games/inundo/rules/turns.ts';
import { viewFor } from '../../../../../src/games/inundo/rules/view.ts';
import { afterNextPaint } from '../../../../../src/ui/motion.ts';
import { DEFAULT_SETTINGS } from '../../../../../src/games/inundo/rules/settings.ts';
import { mount } from '../board/mount.js';

function findAll(root, selector) {
  const here = (wanted) => [...root.querySelectorAll(`:is(${wanted}):not([data-away] > *)`)];
  const hosts = here('*').filter(({ shadowRoot }) => shadowRoot);
  return [...here(selector), ...hosts.flatMap(({ shadowRoot }) => findAll(shadowRoot, selector))];
}

// The stage waits for frames, and the runner's tabs in the background get none.
window.requestAnimationFrame = (callback) => setTimeout(callback);

/** One frame answers a tap, the next draws the step, and the third has moved the focus. */
export async function rendered() {
  for (let frame = 0; frame < 3; frame++) await afterNextPaint();
}

export function screenOf(root) {
  const find = (selector) => findAll(root, selector);
  const click = (selector, words = '') => {
    find(selector)
      .find(({ textContent }) => textContent.includes(words))
      .click();
    return rendered();
  };
  return { find, click };
}

/** Shows a scripted game as the one screen does, and makes the moves that are confirmed on it. */
export async function mountStage(game, settings = {}, properties = {}) {
  const views = () => {
    const turns = waitingSeats(game.state).map((seat) => viewFor(game.state, seat));
    return { turns, view: turns[0] ?? viewFor(game.state, null) };
  };
  const stage = await mount('game-stage', {
    ...views(),
    isTable: true,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    ...properties,
  });
  const show = (state) => {
    game.state = state;
    Object.assign(stage, views());
    return rendered();
  };
  stage.addEventListener('moves', ({ detail }) => {
    for (const move of detail) game.play(move);
    void show(game.state);
  });
  await rendered();
  return { stage, show, ...screenOf(document.body) };
}
