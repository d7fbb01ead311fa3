import { countCs, defineMessages } from '../common/language.ts';

export const artMessages = defineMessages('art', {
  en: { gold: (amount: number) => `${amount} gold` },
  cs: { gold: (amount) => countCs(amount, 'zlaťák', 'zlaťáky', 'zlaťáků') },
});
