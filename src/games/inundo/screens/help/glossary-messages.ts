import { defineMessages, inLanguage, type Language } from '../../../../common/language.ts';
import type { Pack } from '../../pack/pack.ts';
import { floodsGrowUntil } from '../../rules/growth.ts';
import type { Item } from './rules-messages.ts';

interface Catalogue {
  simplifiedIntro: string;
  simplified: Item[];
  growth: Item;
  terms: Item[];
}

export const glossaryMessages = defineMessages<Catalogue>('inundo.glossary', {
  en: {
    simplifiedIntro: 'A game has to leave things out. Do not take these home as facts.',
    simplified: [
      [
        'Protection does not move',
        'A mark is a game piece: you shift it every round, and it stops water from any side. A real levee stays put and holds back one river, up to one height, for a whole street or for nobody. See how water really flows in the laboratory.',
      ],
      [
        'A game year is about a decade',
        'Hedges, forests and restored rivers take many years to work, and most villages do not flood twice a year.',
      ],
      [
        'Somebody lives downstream',
        'On this map, water that you send away is gone. In reality, walls and straightened channels hurry it on to the next village, while wetlands and floodplains hold it back for that village too. Try it in One River.',
      ],
    ],
    growth: [
      'Floods do not grow this fast',
      'In the standard pack they grow about fourfold, to make a game of it. That is no forecast.',
    ],
    terms: [
      ['Advantage', 'A card that helps one village, once or for the rest of the game.'],
      ['Age', 'The rounds that a measure has stood, counting the one in which it was built.'],
      ['Agricultural measure', 'A way of farming that keeps water and soil on the field.'],
      ['Black token', 'A sign of harm to nature. Each costs one victory point.'],
      ['Debrief', 'The charts and questions after a game.'],
      ['Defenestration', 'Throwing the mayor out of the window when too many houses have flooded.'],
      ['Draft', 'Taking turns to pick from the measures that lie face up.'],
      ['Ecological measure', 'Care of rivers and forests that slows water and gives it room.'],
      ['Election luck', 'The die roll that is taken off a candidate’s sum of places.'],
      ['Event', 'The card that sets a round’s conditions for everyone.'],
      ['Flash flood', 'A sudden flood after a cloudburst, often far from any river.'],
      [
        'Flood zone',
        'Land along a watercourse that the authorities have declared liable to flood. Water from fields is not in it.',
      ],
      [
        'Hazard map',
        'The game’s map of where water can go, from the river, stream, fields and forest.',
      ],
      [
        'Damage',
        'Flooded houses, with what cards add or take off. A house counts again in every flood.',
      ],
      ['Floodplain', 'The flat land beside a river, where it spreads when it is high.'],
      ['Hard times', 'A card that hinders every village for one round.'],
      ['Leader', 'The village that picks first: the one with the most flooded houses.'],
      ['Lesson code', 'It decides the dice and the order of the cards.'],
      ['Mark', 'What you put on a house to protect it for this round.'],
      ['Measure', 'Something that a village builds or arranges against floods.'],
      ['Organisational measure', 'Plans, warnings and people who know what to do.'],
      ['Pack', 'The floods, cards and numbers that a game is played with.'],
      ['Retention', 'The land’s ability to hold water and let it go slowly.'],
      ['Run-off', 'Rain that flows over the ground instead of soaking in.'],
      ['Subsidy', 'The gold that every village gets at the start of a round.'],
      ['Technical measure', 'A structure that holds water back or leads it away.'],
      ['Upkeep', 'Gold that some measures need every round to keep working.'],
      ['Victory points', 'The score for a green, varied and beautiful village.'],
      ['Yield', 'Gold that a card brings in with each later subsidy.'],
    ],
  },
  cs: {
    simplifiedIntro: 'Hra musí leccos vynechat. Tohle si z ní jako fakta neodnášejte.',
    simplified: [
      [
        'Ochrana se nestěhuje',
        'Značka je herní žeton: každé kolo ji přesouváte a zastaví vodu z každé strany. Skutečná hráz stojí na místě, zadrží jednu řeku do určité výšky a ochrání celou ulici, nebo nikoho. Jak voda opravdu teče, uvidíte v laboratoři.',
      ],
      [
        'Herní rok je asi desetiletí',
        'Meze, lesy a revitalizované řeky začnou působit až po letech a většinu obcí nezaplaví voda dvakrát do roka.',
      ],
      [
        'Níž po proudu někdo bydlí',
        'Na této mapě voda, kterou odvedete, zmizí. Ve skutečnosti ji zdi a narovnaná koryta rychleji pošlou do další obce, kdežto mokřady a nivy ji zadrží i pro ni. Vyzkoušejte si to ve hře Jedna řeka.',
      ],
    ],
    growth: [
      'Povodně nerostou tak rychle',
      'V základním scénáři zesílí zhruba čtyřikrát, aby bylo o co hrát. Není to předpověď.',
    ],
    terms: [
      ['Výhoda', 'Karta, která pomůže jedné obci, jednorázově nebo do konce hry.'],
      ['Stáří', 'Počet kol, po která opatření stojí, včetně kola stavby.'],
      ['Zemědělské opatření', 'Hospodaření, které udrží vodu i půdu na poli.'],
      ['Černý žeton', 'Znamená újmu přírodě. Každý stojí jeden vítězný bod.'],
      ['Reflexe', 'Grafy a otázky po hře.'],
      ['Defenestrace', 'Vyhození starosty z okna, když voda zaplaví příliš mnoho domů.'],
      ['Výběr opatření', 'Střídavé rozebírání opatření vyložených lícem nahoru.'],
      ['Ekologické opatření', 'Péče o toky a lesy, která vodu zpomalí a dá jí prostor.'],
      ['Volební štěstí', 'Hod kostkou, který se kandidátovi odečte od součtu umístění.'],
      ['Událost', 'Karta, která všem určí podmínky kola.'],
      ['Přívalová povodeň', 'Náhlá povodeň po průtrži mračen, často daleko od řeky.'],
      [
        'Záplavové území',
        'Úředně stanovené území podél toku, které může povodeň zaplavit. Vodu z polí nezahrnuje.',
      ],
      ['Mapa ohrožení', 'Herní mapa toho, kam může dojít voda z řeky, potoka, polí i lesa.'],
      [
        'Škody',
        'Zaplavené domy a to, co k nim karty přičtou nebo od nich odečtou. Dům se při každé povodni počítá znovu.',
      ],
      ['Niva', 'Rovina podél řeky, kam se velká voda rozlévá.'],
      ['Zlé časy', 'Karta, která na jedno kolo přitíží všem obcím.'],
      ['Začínající obec', 'Vybírá první. Je to ta, která má nejvíc zaplavených domů.'],
      ['Kód hodiny', 'Určuje hody kostkou a pořadí karet.'],
      ['Značka', 'Dáte ji na dům, který chcete v tomto kole ochránit.'],
      ['Opatření', 'To, co obec proti povodním postaví nebo zařídí.'],
      ['Organizační opatření', 'Plány, varování a lidé, kteří vědí, co dělat.'],
      ['Scénář', 'Povodně, karty a čísla, se kterými se hraje.'],
      ['Retence', 'Schopnost krajiny vodu zadržet a pomalu ji uvolňovat.'],
      ['Povrchový odtok', 'Déšť, který se nevsákne a teče po povrchu.'],
      ['Dotace', 'Zlaťáky, které každá obec dostane na začátku kola.'],
      ['Technické opatření', 'Stavba, která vodu zadrží nebo odvede.'],
      ['Údržba', 'Zlaťáky, které některá opatření potřebují každé kolo, aby fungovala.'],
      ['Vítězné body', 'Hodnocení za zelenou, pestrou a hezkou obec.'],
      ['Výnos', 'Zlaťáky, které karta přinese s každou další dotací.'],
    ],
  },
});

/** What a game with this pack simplifies. */
export function simplificationsOf(pack: Pack, language: Language): Item[] {
  const { simplified, growth } = inLanguage(glossaryMessages, language);
  return floodsGrowUntil(pack, pack.rules.years) ? [...simplified, growth] : simplified;
}
