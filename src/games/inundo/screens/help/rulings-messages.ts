import { defineMessages } from '../../../../common/language.ts';

/** What this adaptation decides where the rulebook is silent, or says two things. */
export const rulingsMessages = defineMessages('inundo.rulings', {
  en: {
    intro:
      'The printed rulebook leaves some questions open, and answers a few in two ways. This is how the app settles them.',
    topics: {
      start: {
        heading: 'Villages and the lead',
        rulings: [
          'In the standard pack, the building village gets its discount on technical measures, and the crafts village on organisational ones.',
          'The highest die roll leads round 1. Later, when villages are level on flooded houses, the first of them counted round the table from that first leader leads.',
          'A village whose mayor has been thrown out never leads.',
        ],
      },
      gold: {
        heading: 'Gold and upkeep',
        rulings: [
          'The gold that you start with is round 1’s subsidy; you do not get it twice.',
          'Upkeep is first due in the round after building. You may refuse it card by card.',
          'A measure that stood idle for lack of upkeep yields nothing at the start of the next round.',
          'There is no debt: a card never takes more gold than you have, and no price falls below 0.',
        ],
      },
      cards: {
        heading: 'Events, advantages and hard times',
        rulings: [
          'You can play an advantage until you confirm your marks. Nothing is played after the die.',
          'When a deck runs out, its discards are shuffled into a new one.',
          'A pack may ask for a calm start, as ours do: round 1 then takes the deck’s first event that brings no advantages, hard times or swaps.',
          'No card draws a second event, so tables with the same lesson code and pack meet the same ones.',
          'A card that helps the worst-hit village helps all that were level on the most flooded houses when the round began, and nobody before the first damage.',
        ],
      },
      building: {
        heading: 'Draft, swaps and building',
        rulings: [
          'Measures that nobody picks are discarded.',
          'Swaps are one for one, only when the event allows, between the draft and building. Each village may show one measure from its hand, then says which of the others on show it would take for it.',
          'Two villages swap when each has accepted the other’s card. Starting with the leader, each gets its first such choice that is still free.',
          'A measure that has expired may be built again from another card.',
          'Villages build and mark at the same time, in any order.',
        ],
      },
      protection: {
        heading: 'Marks and damage',
        rulings: [
          'You may move your marks every round, and a mark keeps out water from any source.',
          'You need not say which measure protects which house. Marks are allowed if they can be shared out among measures that reach them, with none over its number.',
          'When a card halves a number of houses, round down.',
          'A house floods only once in a flood, even if two sources reach it. So flood 5 of year 3 in the standard pack reaches 40 houses, where the rulebook prints 42. Charts by source split such a house equally.',
          'The warning system lowers the round’s damage before the limit is checked, and never below 0.',
          'A mayor is thrown out on reaching the limit, not only on passing it. The teacher may let that village play on, ranked last.',
        ],
      },
      election: {
        heading: 'The election',
        rulings: [
          'When time runs short, the teacher may call the election after any round.',
          'Mayors who were thrown out cannot stand, but they vote.',
          'When an audience votes, the mayors do not. Its ballots become one ranking by mean place, with equal means sharing a place; a show of hands can give that ranking instead.',
          'The audience’s ranking counts once for each of a candidate’s rivals, so the die matters as much in a large class as in a small one.',
          'With fewer than two candidates, or when the election is skipped, the other two rankings decide.',
        ],
      },
      end: {
        heading: 'Points and places',
        rulings: [
          'Whatever you built scores, even after it expires. Unbuilt cards and leftover gold score nothing. The bonus for all four kinds is given once.',
          'Equal results share a place, and the next place is skipped: 1, 2, 2, 4.',
          'An equal sum of places goes to the village with fewer flooded houses. If those are equal too, the place is shared.',
          'Mayors who were thrown out come last in every ranking and cannot win. Among them, lasting longer counts first, then fewer flooded houses. If all are thrown out, nobody wins.',
        ],
      },
    },
  },
  cs: {
    intro:
      'Tištěná pravidla nechávají některé otázky otevřené a na pár z nich odpovídají dvojím způsobem. Aplikace je řeší takto.',
    topics: {
      start: {
        heading: 'Obce a kdo začíná',
        rulings: [
          'V základním scénáři má obec s podporou stavebnictví slevu na technická opatření a obec s podporou řemesel na organizační.',
          'První kolo začíná ten, kdo hodí nejvíc. Má-li později více obcí stejný počet zaplavených domů, začíná ta, která je od něj kolem stolu první na řadě.',
          'Obec, jejíž starosta byl vyhozen z okna, nikdy nezačíná.',
        ],
      },
      gold: {
        heading: 'Zlaťáky a údržba',
        rulings: [
          'Zlaťáky, se kterými začínáte, jsou dotací prvního kola; podruhé je nedostanete.',
          'Údržba se poprvé platí v kole po stavbě. U každé karty ji můžete odmítnout zvlášť.',
          'Opatření, které bez údržby nefungovalo, na začátku dalšího kola nic nevynese.',
          'Dluhy nejsou: karta vám nikdy nevezme víc zlaťáků, než máte, a žádná cena neklesne pod 0.',
        ],
      },
      cards: {
        heading: 'Události, výhody a zlé časy',
        rulings: [
          'Výhodu lze zahrát, dokud nepotvrdíte chráněné domy. Po hodu kostkou se už nehraje nic.',
          'Když balíček dojde, zamíchá se nový z odložených karet.',
          'Scénář může určit klidný začátek, jako to dělají ty naše: v 1. kole pak platí první událost z balíčku, která nepřináší výhody, zlé časy ani výměny.',
          'Žádná karta neotáčí druhou událost, takže stoly se stejným kódem hodiny a scénářem mají stejné události.',
          'Karta pro nejpostiženější obec platí pro všechny, které měly na začátku kola shodně nejvíc zaplavených domů. Před první škodou neplatí pro nikoho.',
        ],
      },
      building: {
        heading: 'Výběr, výměna a stavba',
        rulings: [
          'Opatření, která si nikdo nevybral, se odloží.',
          'Mění se kus za kus, jen když to událost dovolí, a to mezi výběrem a stavbou. Každá obec může ukázat jedno opatření z ruky a pak určí, která z ostatních nabízených by za ně vzala.',
          'Dvě obce si karty vymění, pokud každá přijala nabídku té druhé. Postupuje se od začínající obce a každá dostane svou první takovou volbu, která je ještě volná.',
          'Opatření, které dosloužilo, lze z další karty postavit znovu.',
          'Obce stavějí a označují domy současně, v libovolném pořadí.',
        ],
      },
      protection: {
        heading: 'Ochrana a škody',
        rulings: [
          'Značky smíte v každém kole přemístit a označený dům je v bezpečí před vodou z každé strany.',
          'Nemusíte určovat, které opatření chrání který dům. Stačí, když se označené domy dají rozdělit mezi opatření, která na ně dosáhnou, a žádné nepřekročí svůj počet.',
          'Když karta počet domů půlí, zaokrouhluje se dolů.',
          'Dům je při jedné povodni zaplaven jen jednou, i když k němu voda přijde ze dvou stran. Povodeň 5 ve 3. roce základního scénáře proto zasáhne 40 domů, ačkoli pravidla uvádějí 42. Grafy podle zdroje vody dělí takový dům rovným dílem.',
          'Hlásný a výstražný systém snižuje škodu kola dřív, než se porovná s hranicí, a nikdy ne pod 0.',
          'Starosta letí z okna už při dosažení hranice, nejen při jejím překročení. Učitel může nechat obec hrát dál; skončí pak poslední.',
        ],
      },
      election: {
        heading: 'Volby',
        rulings: [
          'Když dochází čas, může učitel vyhlásit volby po kterémkoli kole.',
          'Vyhození starostové nekandidují, ale hlasují.',
          'Hlasuje-li publikum, starostové nehlasují. Z lístků vznikne jedno pořadí podle průměrného umístění, při shodě sdílené. Toto pořadí lze určit i zvednutím rukou.',
          'Pořadí od publika se počítá tolikrát, kolik má kandidát soupeřů. Kostka tak váží ve velké třídě stejně jako v malé.',
          'Zbývají-li méně než dva kandidáti nebo se volby vynechají, rozhodnou zbylé dva žebříčky.',
        ],
      },
      end: {
        heading: 'Body a pořadí',
        rulings: [
          'Body přinášejí i opatření, která dosloužila. Karty v ruce a zlaťáky ne. Bonus za všechny čtyři druhy je jen jeden.',
          'Shodné výsledky se o místo dělí a další místo se přeskočí: 1, 2, 2, 4.',
          'Při shodném součtu umístění vede obec s menším počtem zaplavených domů. Je-li shodný i ten, o místo se dělí.',
          'Vyhození starostové jsou v každém žebříčku poslední a nemohou vyhrát. Mezi nimi rozhoduje, kdo vydržel déle, a potom menší počet zaplavených domů. Jsou-li vyhozeni všichni, nevyhrává nikdo.',
        ],
      },
    },
  },
});
