/** The same as `--font-body` in tokens.css, for a canvas, which cannot read it. */
export const TEXT_FONT = "'Open Sans', system-ui, sans-serif";

/**
 * Gets both parts of the font before a screen is drawn, so that nothing jumps and charts have it.
 * Without it the screen still opens, in the system's font.
 */
export async function loadTextFont(): Promise<void> {
  await document.fonts.load(`1em ${TEXT_FONT}`, 'ař').catch(() => undefined);
}
