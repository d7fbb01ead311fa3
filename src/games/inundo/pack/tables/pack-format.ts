import { inLanguage, type Language } from '../../../../common/language.ts';
import type { PackFormat } from '../../../../sheets/tables/format.ts';
import { snakeCase } from '../../../../sheets/tables/words.ts';
import { EFFECT_SPECS, type EffectSpec } from '../effects.ts';
import type { Pack } from '../pack.ts';
import { assemble } from './assemble.ts';
import { crossCheck } from './cross-checks.ts';
import { EFFECT_TYPES } from './effect-list.ts';
import { effectLabels, guideSheetMessages } from './guide-messages.ts';
import { columnLabels } from './label-messages.ts';
import { TABLES } from './tables.ts';

function explainEffects(language: Language): string[][] {
  const text = inLanguage(guideSheetMessages, language);
  const heading = inLanguage(columnLabels, language).effects;
  const effects = EFFECT_TYPES.map((type) => {
    const { amount }: EffectSpec = EFFECT_SPECS[type];
    return [
      heading,
      snakeCase(type),
      inLanguage(effectLabels, language)[type],
      amount ? text.range(...amount) : '',
    ];
  });
  return [[heading, '', text.effectOrder, text.effectForm], ...effects];
}

export const packFormat: PackFormat<Pack> = {
  tables: TABLES,
  assemble,
  crossCheck,
  guide: explainEffects,
};
