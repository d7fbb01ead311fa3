import { DEFAULT_SETTINGS } from '../../games/inundo/rules/settings.ts';
import { CODE_LENGTH, type Choices } from '../../lesson/choices.ts';
import { randomCode } from '../../platform/ids.ts';

export function defaultChoices(pack: Choices['pack'], isFirstTime: boolean): Choices {
  return {
    pack,
    code: randomCode(CODE_LENGTH),
    short: isFirstTime,
    brisk: false,
    playOn: false,
    stagedDice: [],
    settings: { ...DEFAULT_SETTINGS, guided: isFirstTime },
  };
}
