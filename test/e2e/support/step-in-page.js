/**
 * Runs in the page, so it may use nothing from outside itself. Plays a step in either language:
 * the first free card, and all that it can build. As with a pointer, a control must be enabled and
 * uncovered, but no frames are waited for, which is most of what a click from outside costs.
 */
export async function stepInPage(step) {
  const PATIENCE_MS = 30_000;
  const HERE = ':not([data-away] > *)';
  const FREE_CARD = '.choice[aria-disabled="false"][aria-pressed="false"]';
  const UNRANKED = '.candidate[aria-pressed="false"]';

  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const inside = (root) =>
    [...(root.shadowRoot?.querySelectorAll(HERE) ?? []), ...root.querySelectorAll(HERE)].flatMap(
      (element) => (element.shadowRoot ? [element, ...inside(element.shadowRoot)] : element),
    );
  /** Each part of the path is a selector or an element, and lies within the one before it. */
  const all = (...path) =>
    path.reduce(
      (roots, part) =>
        part instanceof Element ? [part] : roots.flatMap(inside).filter((one) => one.matches(part)),
      [document],
    );
  const shows = (...path) => all(...path).some((element) => element.checkVisibility());

  function isReachable(control) {
    if (control.matches(':disabled, [aria-disabled="true"]')) return false;
    const isOnTop = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const top = control.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
      return control.contains(top);
    };
    if (isOnTop()) return true;
    control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    return isOnTop();
  }

  async function press(...path) {
    for (
      const start = performance.now();
      performance.now() - start < PATIENCE_MS;
      await pause(20)
    ) {
      // Another device may have moved the game on.
      if (step !== 'ballot' && all(`${step}-panel`).length === 0) return;
      const [control] = all(...path);
      if (!control || !isReachable(control)) continue;
      control.focus();
      control.click();
      return pause(0);
    }
    throw new Error(`Nothing to press at ${path.join(' ')}, in the step "${step}"`);
  }

  async function pressEach(...path) {
    while (shows(...path)) await press(...path);
  }

  const confirm = () => press(`${step}-panel`, '.actions > .primary');
  const plays = {
    upkeep: confirm,
    swap: confirm,
    flood: confirm,
    draft: () => press(FREE_CARD).then(() => shows('draft-panel', '.primary') && confirm()),
    async build() {
      const rows = () => all('build-panel', '.cards');
      if (rows().length > 1) await press(rows()[0], FREE_CARD);
      if (rows().length > 0) await pressEach(rows().at(-1), FREE_CARD);
      await confirm();
    },
    async protect() {
      const placing = ['protect-panel', '[aria-keyshortcuts="P"]'];
      if (shows(...placing)) await press(...placing);
      await confirm();
    },
    // The computer may have moved by itself in the meantime.
    watch: () => all('watch-panel', '.actions button')[0]?.click(),
    die: () => press('die-panel', '[aria-keyshortcuts="4"]'),
    async ballot() {
      await press('ballot-form', UNRANKED);
      await pressEach('ballot-form', UNRANKED);
      await press('ballot-form', '.primary');
    },
    async election() {
      if (shows('ballot-form')) return plays.ballot();
      if (!shows('election-dice')) return confirm();
      for (const row of all('election-dice', 'fieldset, [role="group"]'))
        await press(row, 'button');
      await press('election-dice', '.primary');
    },
  };
  await plays[step]();
}
