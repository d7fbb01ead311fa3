import { html, type TemplateResult } from 'lit';
import type { Pack } from '../../games/inundo/pack/pack.ts';
import { roundCount } from '../../games/inundo/rules/setup.ts';
import { localize } from '../../ui/localize.ts';
import type { Settings } from '../../games/inundo/rules/settings.ts';
import { tiles, toggle } from '../../ui/fields.ts';
import { setupMessages } from './messages.ts';

const SETTINGS = ['guided', 'autoPlace', 'predictions', 'realDice'] as const;

/** The switches that can change at any time, since they leave the rules alone. */
export function settingSwitches(
  settings: Settings,
  change: (settings: Settings) => void,
): TemplateResult {
  const { switches } = localize(setupMessages);
  return html`${SETTINGS.map((name) =>
    toggle(switches[name], settings[name], (isOn) => change({ ...settings, [name]: isOn })),
  )}`;
}

export function lengthTiles(
  pack: Pack,
  short: boolean,
  change: (short: boolean) => void,
): TemplateResult {
  const text = localize(setupMessages);
  const options = [true, false].map((value) => ({
    value,
    label: value ? text.short : text.full,
    hint: text.rounds(roundCount(pack, value)),
  }));
  return tiles(text.length, options, short, change);
}
