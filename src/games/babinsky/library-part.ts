import { KeyRound, Trophy } from 'lucide';
import type { RecordLooks } from '../../classroom/library/contract.ts';
import { defineMessages } from '../../common/language.ts';

export const library: RecordLooks = {
  race: {
    icon: KeyRound,
    hasPupils: true,
    names: defineMessages('babinsky.raceRecord', {
      en: { label: 'Babinský', filter: 'Babinský' },
      cs: { label: 'Babinský', filter: 'Babinský' },
    }),
  },
  club: {
    icon: Trophy,
    hasPupils: true,
    names: defineMessages('babinsky.clubRecord', {
      en: { label: 'Club table', filter: 'Club tables' },
      cs: { label: 'Klubová tabulka', filter: 'Klubové tabulky' },
    }),
  },
};
