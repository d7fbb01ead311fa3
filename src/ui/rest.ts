import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

/** As long as a slow double tap, and as a finger takes to stop once it is on its way. */
const REST_MS = 500;
const FINGER_PX = 32;

/** The controls that advance, and whether each is also off for a reason of its own. */
const controls = new Map<EventTarget, boolean>();
let timer: number | undefined;
let lastTap: MouseEvent | undefined;
let lastKey: { name: string; hasAdvanced: boolean } | undefined;

function showState(control: Element, isOff: boolean): void {
  const isResting = timer !== undefined;
  control.setAttribute('aria-disabled', String(isOff || isResting));
  control.toggleAttribute('data-resting', isResting && !isOff);
}

function setTimer(next?: number): void {
  clearTimeout(timer);
  timer = next;
  for (const [control, isOff] of controls) {
    if (control instanceof Element && control.isConnected) showState(control, isOff);
    else controls.delete(control);
  }
}

/**
 * Makes every control that advances ignore presses for a moment, since they were meant for what
 * was there before. Pressing one does this; call it when the screen moves on in another way.
 */
export function rest(): void {
  if (lastKey) lastKey.hasAdvanced = true;
  const length = window.inundoRestMs ?? REST_MS;
  if (length > 0) setTimer(window.setTimeout(() => setTimer(), length));
}

class Advances extends Directive {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Lit types the arguments from here
  render(_isOff?: boolean): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [isOff = false]: [boolean?]): typeof noChange {
    controls.set(element, isOff);
    showState(element, isOff);
    return noChange;
  }
}

/**
 * Marks a control that moves on to another step: `<button ${advances()}>`. It owns the control's
 * `aria-disabled`, so pass true for one that is off anyway.
 */
export const advances = directive(Advances);

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The second half of a double tap, whatever it now lands on. A key's click has no `detail`. */
function isEcho({ detail, timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (detail === 0 || !lastTap || timeStamp - lastTap.timeStamp > REST_MS) return false;
  return Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < FINGER_PX;
}

/** Mouse, touch, Enter, the space bar and shortcuts all end in a click. */
function onClick(event: MouseEvent): void {
  const isAdvancing = event.composedPath().some((node) => controls.has(node));
  if (timer !== undefined && (isAdvancing || isEcho(event))) return drop(event);
  if (event.detail > 0) [lastTap, lastKey] = [event, undefined];
  if (isAdvancing) rest();
  // Whoever chooses something on the new screen has seen it.
  else if (timer !== undefined) setTimer();
}

/** A held or doubled Enter must not press whatever got the focus next. */
function onKey(event: KeyboardEvent): void {
  const isAgain = event.key === 'Enter' && lastKey?.name === 'Enter' && lastKey.hasAdvanced;
  if (isAgain && (event.repeat || timer !== undefined)) drop(event);
  else if (!event.repeat) lastKey = { name: event.key, hasAdvanced: false };
}

addEventListener('click', onClick, { capture: true });
addEventListener('keydown', onKey, { capture: true });

declare global {
  interface Window {
    /** Tests, which press faster than people, shorten the rest with this. */
    inundoRestMs?: number;
  }
}
