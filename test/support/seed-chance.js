/**
 * Runs in the page. All chance in the app comes from `getRandomValues`, in src/platform/ids.ts:
 * lesson codes, draws, race seeds and ids. This makes it follow from the text that `seedOf` gives.
 */
export function seedChance(seedOf) {
  let state;
  const mix = (number) => Math.imul(number ^ (number >>> 15), 0x2c1b3c6d);
  crypto.getRandomValues = (numbers) => {
    state ??= [...seedOf()].reduce((hash, letter) => mix(hash + letter.charCodeAt(0)), 0);
    numbers.set(numbers.map(() => mix(mix((state = (state + 0x9e3779b9) | 0)))));
    return numbers;
  };
}
