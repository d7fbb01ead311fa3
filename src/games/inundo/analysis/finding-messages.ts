import {
  countEn,
  defineMessages,
  formatNumber,
  inLanguage,
  type Language,
} from '../../../common/language.ts';
import {
  formatPercent,
  formatSigned,
  goldCs,
  housesCs,
  housesEn,
  roundsCs,
} from '../pack/amounts.ts';
import type { Facts, Finding, FindingType } from './findings.ts';
import type { Review } from './review.ts';
import { LATER_ROUNDS } from './worth.ts';

export type Wording = readonly [claim: string, evidence: string, question: string];
type Catalogue = { [Type in FindingType]: (facts: Facts<string>[Type]) => Wording };

export const findingMessages = defineMessages<Catalogue>('inundo.finding', {
  en: {
    unluckyPlanner: ({ village, percent, luck }) => [
      `${village} planned best but had the worst dice.`,
      `Its choices took ${formatPercent('en', percent)} off the damage to expect. The dice put ${housesEn(luck)} back.`,
      'Was it a bad plan, then? How should voters judge a mayor?',
    ],
    luckyWinner: ({ village, other, luck }) => [
      `${village} flooded least, but ${other} had the better plan.`,
      `The dice made a difference of ${housesEn(luck)} between them.`,
      'Which of the two would you rather have as your mayor, and why?',
    ],
    planningDecided: ({ village, other, gap, planned }) => [
      `Planning, more than luck, put ${village} ahead of ${other}.`,
      `They are ${housesEn(gap)} apart. With average dice the gap would be ${housesEn(planned)}.`,
      'Which decision made the most difference, and when was it taken?',
    ],
    thrownOut: ({ village, round, percent, others }) => [
      `${village} threw its mayor out in round ${round}.`,
      `With the protection it had, the chance of that by then was ${formatPercent('en', percent)}.${others > 0 ? ` ${countEn(others, 'other mayor', 'other mayors')} fell too.` : ''}`,
      'What was the last moment at which it could have been prevented?',
    ],
    tradeOff: ({ village, other, nature, otherNature }) => [
      `${village} planned the best protection, but ${other} did most for nature.`,
      `In green points less black ones, ${village} has ${formatSigned('en', nature)} and ${other} has ${formatSigned('en', otherNature)}.`,
      'In which of the two would you rather live? And in fifty years?',
    ],
    bothWays: ({ village, percent, nature }) => [
      `${village} planned the best protection and also did most for nature.`,
      `It took ${formatPercent('en', percent)} off the damage to expect, with ${formatSigned('en', nature)} in green points less black ones.`,
      'If both are possible, why do real villages so often choose concrete?',
    ],
    misplaced: ({ village, houses }) => [
      `${village} could have got more from the same measures.`,
      `With its marks best placed, it could expect to save ${housesEn(houses)} more.`,
      'How did you choose which houses to protect? What did the hazard map say?',
    ],
    bestBuy: ({ village, measure, round, saved, gold }) => [
      `The best buy was “${measure.en}”.`,
      `${village} built it in round ${round}. Counting ${LATER_ROUNDS} more rounds, it costs ${gold} gold and can be expected to save ${housesEn(saved)}.`,
      'Why did it pay so well? Would it have paid as well in another round?',
    ],
    closeCall: ({ village, percent, limit }) => [
      `${village} ran a real risk of losing its mayor.`,
      `With the same marks, ${formatPercent('en', percent)} of all dice take it to ${housesEn(limit)} or more.`,
      'How great a risk may a mayor take with other people’s homes?',
    ],
    surprised: ({ village, year, prediction, flooded }) => [
      `Year ${year} took ${village} by surprise.`,
      `The prediction was ${housesEn(prediction)}. The floods took ${flooded}.`,
      'What did the prediction leave out?',
    ],
    unspent: ({ village, gold, flooded }) => [
      `${village} ended with ${gold} gold unspent.`,
      `Meanwhile the floods took ${housesEn(flooded)} there.`,
      'What kept you from spending it? When is saving wise for a village?',
    ],
    saved: ({ unprotected, flooded }) => [
      `Protection saved ${housesEn(unprotected - flooded)} in all.`,
      `Unhindered, the same floods would have taken ${unprotected}. They took ${flooded}.`,
      'Nobody sees a flood that was prevented. How would you convince voters that it was worth the money?',
    ],
    nothingSaved: ({ flooded }) => [
      'On balance, protection saved no houses.',
      `The floods took ${housesEn(flooded)}, no fewer than with no protection at all.`,
      'What would have had to be different?',
    ],
    dice: ({ expected, flooded }) => [
      Math.abs(flooded - expected) <= expected / 20
        ? 'The dice were about average.'
        : `The dice were ${flooded < expected ? 'kinder' : 'harsher'} than average.`,
      `The damage to expect was ${housesEn(expected)} in all. It came to ${flooded}.`,
      'Should a village prepare for the average flood or for the worst?',
    ],
    mainSource: ({ from, percent }) => [
      `Water ${from.en} did the most damage.`,
      `It accounts for ${formatPercent('en', percent)} of the houses that went under.`,
      'Did you expect the water from there? Which measures work against it?',
    ],
    manySources: ({ count }) => [
      'No one source of water did the most harm.',
      `Houses went under from ${count} sides.`,
      'How do you share out the money when danger comes from several sides?',
    ],
    dry: ({ rounds }) => [
      'Water got into no house on the map.',
      `Floods faced: ${rounds}.`,
      'Does that make the village safe? What would a larger flood do?',
    ],
  },
  cs: {
    unluckyPlanner: ({ village, percent, luck }) => [
      `Obec ${village} plánovala nejlépe, ale měla největší smůlu.`,
      `Její rozhodnutí snížila očekávanou škodu o ${formatPercent('cs', percent)}. Kostka pak přidala ${housesCs(luck)}.`,
      'Byl to tedy špatný plán? Podle čeho mají voliči starostu soudit?',
    ],
    luckyWinner: ({ village, other, luck }) => [
      `Nejméně škod má obec ${village}, lepší plán ale měla obec ${other}.`,
      `Kostka mezi nimi způsobila rozdíl ${housesCs(luck)}.`,
      'Kterého z obou starostů byste chtěli ve své obci a proč?',
    ],
    planningDecided: ({ village, other, gap, planned }) => [
      `Obec ${village} dopadla lépe než obec ${other} hlavně díky plánování.`,
      `Rozdíl je ${housesCs(gap)}. S průměrnými hody by činil ${housesCs(planned)}.`,
      'Které rozhodnutí mělo největší váhu a kdy padlo?',
    ],
    thrownOut: ({ village, round, percent, others }) => [
      `Obec ${village} odvolala starostu během ${round}. kola.`,
      `S ochranou, kterou měla, to do té doby hrozilo s pravděpodobností ${formatPercent('cs', percent)}.${others > 0 ? ` Počet dalších odvolání: ${others}.` : ''}`,
      'Kdy naposledy se tomu dalo zabránit?',
    ],
    tradeOff: ({ village, other, nature, otherNature }) => [
      `Ochranu nejlépe naplánovala obec ${village}, pro přírodu udělala nejvíc obec ${other}.`,
      `Zelené body minus černé: ${village} ${formatSigned('cs', nature)}, ${other} ${formatSigned('cs', otherNature)}.`,
      'Ve které z nich byste raději bydleli? A za padesát let?',
    ],
    bothWays: ({ village, percent, nature }) => [
      `Obec ${village} nejlépe naplánovala ochranu a zároveň udělala nejvíc pro přírodu.`,
      `Očekávanou škodu snížila o ${formatPercent('cs', percent)}. Zelené body minus černé: ${formatSigned('cs', nature)}.`,
      'Když jde obojí, proč skutečné obce tak často volí beton?',
    ],
    misplaced: ({ village, houses }) => [
      `Obec ${village} mohla ze stejných opatření vytěžit víc.`,
      `S nejlépe rozmístěnou ochranou by v průměru zachránila o ${housesCs(houses)} víc.`,
      'Podle čeho jste vybírali, které domy ochráníte? Co říkala mapa ohrožení?',
    ],
    bestBuy: ({ village, measure, round, saved, gold }) => [
      `Nejvíc se vyplatilo opatření „${measure.cs}“.`,
      `Obec ${village} ho postavila během ${round}. kola. Když připočteme ještě ${roundsCs(LATER_ROUNDS)}, stojí ${goldCs(gold)} a v průměru zachrání ${housesCs(saved)}.`,
      'Proč se tak vyplatilo? Bylo by stejně výhodné i v jiném kole?',
    ],
    closeCall: ({ village, percent, limit }) => [
      `Obec ${village} vážně riskovala odvolání starosty.`,
      `Se stejnou ochranou jí voda s pravděpodobností ${formatPercent('cs', percent)} zaplaví aspoň ${housesCs(limit)}.`,
      'Jak moc smí starosta riskovat s domovy ostatních?',
    ],
    surprised: ({ village, year, prediction, flooded }) => [
      `Obec ${village} se v odhadu na ${year}. rok zmýlila.`,
      `Čekala ${housesCs(prediction)}, voda zaplavila ${housesCs(flooded)}.`,
      'S čím váš odhad nepočítal?',
    ],
    unspent: ({ village, gold, flooded }) => [
      `Obec ${village} si na konci nechala ${goldCs(gold)}.`,
      `Voda jí přitom zaplavila ${housesCs(flooded)}.`,
      'Co vám bránilo peníze utratit? Kdy je pro obec moudré šetřit?',
    ],
    saved: ({ unprotected, flooded }) => [
      `Ochrana zachránila celkem ${housesCs(unprotected - flooded)}.`,
      `Bez ní by stejné povodně zaplavily ${housesCs(unprotected)}, takto ${flooded}.`,
      'Škodu, která nenastala, nikdo nevidí. Jak přesvědčíte voliče, že se peníze vyplatily?',
    ],
    nothingSaved: ({ flooded }) => [
      'Ochrana v součtu nezachránila žádný dům.',
      `Voda zaplavila ${housesCs(flooded)}, tedy ne méně než úplně bez ochrany.`,
      'Co by muselo být jinak?',
    ],
    dice: ({ expected, flooded }) => [
      Math.abs(flooded - expected) <= expected / 20
        ? 'Kostka padala zhruba průměrně.'
        : `Kostka byla ${flooded < expected ? 'vlídnější' : 'krutější'} než obvykle.`,
      `Očekávaná škoda činila celkem ${housesCs(expected)}, skutečná ${formatNumber('cs', flooded)}.`,
      'Má se obec chystat na průměrnou povodeň, nebo na tu nejhorší?',
    ],
    mainSource: ({ from, percent }) => [
      `Nejvíc škod způsobila voda ${from.cs}.`,
      `Může za ${formatPercent('cs', percent)} zaplavených domů.`,
      'Čekali jste vodu odtamtud? Která opatření proti ní pomáhají?',
    ],
    manySources: ({ count }) => [
      'Žádný zdroj vody ve škodách nepřevažuje.',
      `Počet stran, ze kterých voda zaplavila domy: ${count}.`,
      'Jak rozdělit peníze, když nebezpečí hrozí z více stran?',
    ],
    dry: ({ rounds }) => [
      'Voda se nedostala do žádného domu na mapě.',
      `Počet povodní ve hře: ${rounds}.`,
      'Je tím obec v bezpečí? Co by udělala větší povodeň?',
    ],
  },
});

export function wordFinding(
  finding: Finding,
  language: Language,
  nameOf: (village: Review) => string,
): Wording {
  const names = {
    village: 'village' in finding && nameOf(finding.village),
    other: 'other' in finding && nameOf(finding.other),
  };
  // The catalogue's type already ties each message to the facts of its own kind of finding.
  const word = inLanguage(findingMessages, language)[finding.type] as (facts: object) => Wording;
  return word({ ...finding, ...names });
}
