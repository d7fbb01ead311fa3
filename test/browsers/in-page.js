/**
 * Runs inside the page, so it may use nothing from outside itself. The drivers of Firefox and
 * WebKit cannot look into shadow roots, as Playwright does.
 */
export function inPage(task, argument) {
  const HERE = ':not([data-away] > *)';
  const descendants = (root) =>
    [...(root.shadowRoot?.querySelectorAll(HERE) ?? []), ...root.querySelectorAll(HERE)].flatMap(
      (element) => (element.shadowRoot ? [element, ...descendants(element.shadowRoot)] : [element]),
    );
  const all = (selector, root = document) =>
    descendants(root).filter((element) => element.matches(selector));
  const first = (selector, root) => all(selector, root)[0];
  const usable = (selector, root) =>
    all(selector, root).find((element) => !element.matches(':disabled, [aria-disabled="true"]'));

  /** The first free card, all that can be built, and the app's placing of the marks. */
  function nextTarget() {
    const stage = first('game-stage');
    if (!stage) return undefined;
    const free = '.choice[aria-pressed="false"]';
    const confirm = usable('.actions > .primary', stage);
    const ballot = first('ballot-form', stage);
    if (ballot)
      return usable('.candidate[aria-pressed="false"]', ballot) ?? usable('.primary', ballot);
    if (first('draft-panel', stage)) return confirm ?? usable(free, stage);
    if (first('build-panel', stage)) return usable(free, stage) ?? confirm;
    const place = usable('[aria-keyshortcuts="P"]', stage);
    const isPlaced = place === window.lastTarget;
    return (window.lastTarget = place && !isPlaced ? place : confirm);
  }

  function endTarget() {
    const ceremony = first('ceremony-scene');
    if (!ceremony) return first('.verdict') && 'over';
    return usable('.leave:not([hidden])', ceremony) ?? usable('.primary', ceremony);
  }

  function isPainted(canvas) {
    const { data } = canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width || 1, canvas.height || 1);
    return new Set(new Uint32Array(data.buffer)).size > 10;
  }

  if (!window.faults) {
    window.faults = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
      addEventListener(type, (event) =>
        window.faults.push(`${type}: ${event.message ?? event.reason ?? event.violatedDirective}`),
      );
    }
  }
  if (window.faults.length > 0) throw new Error(window.faults.join('\n'));

  const tasks = {
    find: () => first(argument),
    text: () => first(argument)?.innerText,
    next: () => (first('final-results') ? endTarget() : nextTarget()),
    paintedCharts: () => all('canvas').filter(isPainted).length,
  };
  const found = tasks[task]() ?? null;
  found?.scrollIntoView?.({ block: 'center' });
  return found;
}
