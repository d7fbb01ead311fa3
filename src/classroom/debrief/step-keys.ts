const FIELDS = 'input:not([type=checkbox]), select, textarea';

// Presenters' clickers send Page Down and Page Up.
const STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
  End: Infinity,
  Home: -Infinity,
};

/** The step that an arrow key or a clicker asks for, unless a field needs the key. */
export function stepOfKey(event: KeyboardEvent): number | undefined {
  const [target] = event.composedPath();
  const isInField = target instanceof Element && target.matches(FIELDS);
  if (event.altKey || (isInField && !event.key.startsWith('Page'))) return undefined;
  return STEPS[event.key];
}
