import { defineMessages } from '../../common/language.ts';

export const cuzkMessages = defineMessages('town.cuzk', {
  en: {
    unreachable:
      'ČÚZK cannot be reached. Check the connection and try again, or build the town from files.',
    slow: 'ČÚZK did not answer within a minute. Try again later, or with a smaller frame.',
    refused: (status: string) =>
      `ČÚZK refused the request (${status}). Try again later, or build the town from files.`,
    garbled:
      'ČÚZK’s answer is cut short, or is not what was asked for. A school’s filter may be in the way; try again.',
    notFound:
      'ČÚZK does not know that place. Try the school’s address, or coordinates such as 50.15, 14.62.',
    abroad:
      'ČÚZK has no ground there; it covers only Czechia. Elsewhere, build the town from files.',
    tooMany: 'The frame holds too many buildings. Make it smaller.',
  },
  cs: {
    unreachable:
      'ČÚZK není dostupný. Zkontrolujte připojení a zkuste to znovu, nebo město sestavte ze souborů.',
    slow: 'ČÚZK do minuty neodpověděl. Zkuste to později, nebo s menším rámečkem.',
    refused: (status) =>
      `ČÚZK požadavek odmítl (${status}). Zkuste to později, nebo město sestavte ze souborů.`,
    garbled:
      'Odpověď ČÚZK je neúplná, nebo jiná, než má být. Může v tom být školní filtr; zkuste to znovu.',
    notFound: 'Takové místo ČÚZK nezná. Zkuste adresu školy nebo souřadnice, třeba 50.15, 14.62.',
    abroad: 'Tam ČÚZK terén nemá, pokrývá jen Česko. Jinde město sestavte ze souborů.',
    tooMany: 'V rámečku je příliš mnoho budov. Zmenšete ho.',
  },
});
