import { defineMessages } from '../../../common/language.ts';
import type { RefusalCode } from './moves.ts';

export const refusalMessages = defineMessages<Record<RefusalCode, string>>('river.refusals', {
  en: {
    wrongStep: 'That cannot be done at this step.',
    noSuchVillage: 'Choose another village on this river.',
    hasDecided: 'This village has already chosen.',
    otherHasDecided: 'That village has already chosen, so it can promise nothing.',
    notOnOffer: 'That card is not on offer yet.',
    tooManyCards: 'That is more cards than one round allows, or the same card twice.',
    hasAllCopies: 'The village cannot have any more of that measure.',
    noGold: 'The village does not have that much gold.',
    noSuchOffer: 'That offer no longer stands.',
    tooManyOffers: 'The village has made all its offers for this round.',
    badValue: 'Give at least one gold.',
  },
  cs: {
    wrongStep: 'To v tomto kroku nejde.',
    noSuchVillage: 'Vyberte jinou obec na této řece.',
    hasDecided: 'Tato obec se už rozhodla.',
    otherHasDecided: 'Ta obec se už rozhodla, a tak nemůže nic slíbit.',
    notOnOffer: 'Tato karta ještě není v nabídce.',
    tooManyCards: 'To je víc karet, než kolo dovoluje, nebo dvakrát táž karta.',
    hasAllCopies: 'Další takové opatření už obec mít nemůže.',
    noGold: 'Tolik zlata obec nemá.',
    noSuchOffer: 'Tato nabídka už neplatí.',
    tooManyOffers: 'Obec už v tomto kole vyčerpala všechny nabídky.',
    badValue: 'Darujte aspoň jeden zlaťák.',
  },
});
