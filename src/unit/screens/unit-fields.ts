import { html, type TemplateResult } from 'lit';
import { tiles, toggle } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';
import { unitLinks } from '../links.ts';
import { WAYS, type Unit } from '../model/unit.ts';
import { unitMessages } from './messages.ts';

export function wayField(way: Unit['way'], choose: (way: Unit['way']) => void): TemplateResult {
  const text = localize(unitMessages);
  const options = WAYS.map((value) => ({
    value,
    label: text.ways[value],
    hint: text.wayHints[value],
  }));
  return tiles(text.way, options, way, choose);
}

export function gentleField(
  isGentle: boolean,
  change: (isGentle: boolean) => void,
): TemplateResult {
  const text = localize(unitMessages);
  return html`${toggle(text.gentle, isGentle, change)}
    <a href=${unitLinks.care()}>${text.care}</a>`;
}
