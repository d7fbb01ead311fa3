import { html } from 'lit';
import * as v from 'valibot';
import type { Options, Planning, Switch } from '../../classroom/planning/contract.ts';
import { range } from '../../common/lists.ts';
import { EQUIPMENT } from '../../lesson/plan.ts';
import type { Way } from '../../lesson/way.ts';
import { language, localize } from '../../ui/localize.ts';
import { mayorMessages } from './bots/messages.ts';
import { inundoLinks } from './links.ts';
import { describeEffects } from './pack/effect-text.ts';
import { floodsOfYear, housesOfFlood } from './pack/floods.ts';
import { ownNames } from '../../common/seat-names.ts';
import { MAYOR_IDS, roundCount, yearOfRound } from './rules/setup.ts';
import { planningMessages } from './screens/planning/messages.ts';
import { pacing } from './screens/planning/pacing.ts';
import type { Inundo } from './types.ts';

const SETTINGS = ['guided', 'autoPlace', 'predictions', 'realDice'] as const;
const flag = v.optional(v.boolean());

function switches({ settings, brisk, playOn }: Options<Inundo>, way: Way): Switch<Inundo>[] {
  const text = localize(planningMessages).switches;
  const inApp = [
    ...SETTINGS.map((name) => ({
      ...text[name],
      isOn: settings[name],
      change: { settings: { [name]: !settings[name] } },
    })),
    { ...text.brisk, isOn: brisk, change: { brisk: !brisk }, setsPace: true },
  ];
  return [
    ...(way === 'paper' ? [] : inApp),
    { ...text.playOn, isOn: playOn, change: { playOn: !playOn } },
  ];
}

export const planningPart: Planning<Inundo> = {
  ...pacing,
  name: () => 'Inundo',
  minSeats: 1,
  equipment: EQUIPMENT,
  optionsSchema: v.object({
    ...v.entriesFromList(['short', 'brisk', 'playOn'], flag),
    settings: v.optional(v.object(v.entriesFromList([...SETTINGS, 'waitForDie'], flag))),
  }),
  lengths: (pack, options) =>
    [true, false].map((short) => ({
      label: localize(planningMessages)[short ? 'short' : 'full'],
      rounds: roundCount(pack, short),
      isOn: short === options.short,
      change: { short },
    })),
  switches,
  floods: (pack, { short }) =>
    range(roundCount(pack, short)).map((index) =>
      floodsOfYear(pack, yearOfRound(pack, index + 1)).map((flood) => ({
        die: flood.die,
        name: localize(flood.name),
        size: localize(planningMessages).houses(housesOfFlood(flood).length),
      })),
    ),
  mayors() {
    const { names, descriptions } = localize(mayorMessages);
    return MAYOR_IDS.map((id) => ({ id, name: names[id], description: descriptions[id] }));
  },
  opponents: ['engineer', 'naturalist', 'novice'],
  describeVillage: (pack, { effects }) =>
    describeEffects(effects, 'village', pack, language()).join(' '),
  ownNames,
  motto: () => localize(planningMessages).motto,
  async picture() {
    await import('./screens/board/village-map.ts');
    return html`<village-map compact></village-map>`;
  },
  links: inundoLinks,
};
