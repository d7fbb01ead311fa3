import { defineMessages } from '../../../common/language.ts';

export const rulesMessages = defineMessages('babinsky.rules', {
  en: {
    title: 'Babinského memoriál: the rules',
    play: 'Set up a race',
    aim: 'Get all your pawns out of the fortress before anybody else does. You start with one in each corner, or with fewer in a quick game. The screen offers only legal moves, so you can learn as you play.',
    ownWork:
      'The original rulebook shows no board and gives no card counts. This fortress and the counts below are our own.',
    key: {
      heading: 'On the board',
      pawn: 'A pawn and its heading',
      junction: 'Junction',
      card: 'Draw a card',
      guard: 'Guard',
      ordinary: 'Cell',
      bones: 'Bone cell',
      exit: 'Side exit',
      freedom: 'Freedom',
    },
    turn: {
      heading: 'Your turn',
      points: [
        'Roll, and roll again after each six. If none of your pawns is in a corridor, you get three tries at opening a cell.',
        'Then share the dice out. A pawn adds up the dice that it gets and walks them in one go: only the space where it stops matters.',
        'A die that can be used must be, even if it leads to a guard or to your own pawn.',
        'A pawn picks its way at the cell door and cannot turn round afterwards.',
      ],
    },
    junctions: {
      heading: 'Junctions',
      bar: 'Passing along the bar of the T, carry straight on.',
      stem: 'A pawn that arrives by the stem takes its own right.',
      centre: 'Stop on the centre, and next turn all three ways are open.',
    },
    cells: {
      heading: 'Cells',
      points: [
        'Stopping on a guard puts your pawn in the nearest cell. Stopping on another pawn, yours included, puts that one there. Of two doors equally near, the one ahead of the prisoner counts.',
        'Any one of these opens a cell: a six, a key, two files, or a file with a three. The 1–6 card can supply the number.',
        'A bone cell needs two of them in the same turn.',
        'The pawn steps out to the door. A die that opened the cell is used up.',
      ],
    },
    exits: {
      heading: 'Getting out',
      points: [
        'The flag beyond a gate must be reached exactly; a pawn that would go too far stays put. If a six is too much for your last pawn there, you do not roll again.',
        'A side exit lies one step beyond its green arrow, and takes the exact count and the tool shown. You may always walk past instead.',
        'Once somebody has won, the rest can play on for places.',
      ],
    },
    cards: {
      heading: 'Cards',
      intro:
        'Stop on a K to draw one of 32 cards, and keep it to yourself. Play it in your own turn after rolling (the 1–6 card before), and it goes under the deck.',
    },
    club: {
      heading: 'The club variant',
      points: [
        'As played at the Bublanina games club: everybody borrows four Kačky Táborové, worth 50 Bobs each, and repays them at the end, even if that leaves a debt.',
        'Being captured costs one, paid to the captor. A guard costs one, paid to the bank. The bank pays one for each pawn that escapes.',
        'The all-time tables record two rankings: who got out first, and who ended richest.',
      ],
    },
    rulings: {
      heading: 'Where the rulebook is silent, we rule',
      points: [
        'The highest roll starts; those who tie roll again.',
        'Tries end as soon as you free a pawn. Dice do not carry over to the next try.',
        'You must use as many dice as you can, but never have to play a card.',
        'If the nearest cell is still in doubt, it is the first on the map, read like a page. Starting cells take no prisoners, and no cell is ever full.',
        'Any two ways of opening an ordinary cell will open a bone cell.',
        'On a K, a capture comes before the draw. An empty deck gives nothing. A card can be played in the turn in which it was drawn.',
        'A banana peel reaches a pawn up to six steps behind yours that is able to come its way.',
        'The 1–6 card replaces your first roll, and any further tries.',
        'A spring works on a real die and only for walking, one spring to a die.',
        'If the race is ended early, those still inside are ranked by the pawns that they have got out.',
      ],
    },
  },
  cs: {
    title: 'Babinského memoriál: pravidla',
    play: 'Připravit partii',
    aim: 'Dostaňte všechny své figurky z pevnosti dřív než ostatní. Začínáte s jednou v každém rohu, v rychlé hře jich máte méně. Obrazovka nabízí jen povolené tahy, takže se pravidla naučíte za pochodu.',
    ownWork:
      'Původní návod neobsahuje herní plán ani počty karet. Tato pevnost i počty uvedené níže jsou naše vlastní.',
    key: {
      heading: 'Na herním plánu',
      pawn: 'Figurka a její směr',
      junction: 'Křižovatka',
      card: 'Berete kartu',
      guard: 'Dozorce',
      ordinary: 'Cela',
      bones: 'Cela s kostmi',
      exit: 'Vedlejší východ',
      freedom: 'Svoboda',
    },
    turn: {
      heading: 'Váš tah',
      points: [
        'Hoďte kostkou a po každé šestce znovu. Nemáte-li žádnou figurku na chodbě, máte na otevření cely tři pokusy.',
        'Potom kostky rozdělte. Figurka své kostky sečte a ujde je naráz: záleží jen na poli, kde se zastaví.',
        'Kostku, kterou použít lze, použít musíte, i kdyby vedla na dozorce nebo na vaši figurku.',
        'Směr si figurka volí u dveří cely a pak už se otočit nesmí.',
      ],
    },
    junctions: {
      heading: 'Křižovatky',
      bar: 'Kdo prochází po rameni T, pokračuje rovně.',
      stem: 'Kdo přichází kolmo k rameni, zahne po své pravé ruce.',
      centre: 'Kdo se zastaví na středu, má příště na výběr všechny tři směry.',
    },
    cells: {
      heading: 'Cely',
      points: [
        'Zastavíte-li na dozorci, jde vaše figurka do nejbližší cely. Zastavíte-li na jiné figurce, třeba i vlastní, jde tam ona. Ze dvou stejně blízkých dveří platí ty, které má vězeň před sebou.',
        'Celu otevře šestka, klíč, dva pilníky, nebo pilník s trojkou. Číslo může dodat i karta 1–6.',
        'Na celu s kostmi potřebujete dvě z těchto možností v jednom tahu.',
        'Figurka vyjde před dveře. Kostka, která celu otevřela, je spotřebovaná.',
      ],
    },
    exits: {
      heading: 'Cesta ven',
      points: [
        'Na praporek za branou musíte dojít přesně; figurka, která by ho přešla, zůstane stát. Je-li tam šestka na vaši poslední figurku moc, znovu neházíte.',
        'Vedlejší východ leží krok za zelenou šipkou a chce přesný hod a vyobrazené nářadí. Vždycky ho smíte i minout.',
        'Jakmile někdo vyhraje, mohou zbylí hráči dohrát o další místa.',
      ],
    },
    cards: {
      heading: 'Karty',
      intro:
        'Na poli K si vezmete jednu z 32 karet a necháte si ji pro sebe. Zahrát ji můžete ve svém tahu po hodu (kartu 1–6 před ním); pak jde pod balíček.',
    },
    club: {
      heading: 'Klubová varianta',
      points: [
        'Tak se hraje v Klubu společenských her Bublanina: každý si půjčí čtyři Kačky Táborové po 50 Bobech a nakonec je vrátí, i kdyby měl zůstat dlužen.',
        'Za vyhození platíte jednu kačku tomu, kdo vás vyhodil, za dozorce jednu do banku. Za každou uprchlou figurku jednu z banku dostanete.',
        'Pořadí jsou dvě, podle útěku a podle peněz, a obě se zapisují do historických tabulek.',
      ],
    },
    rulings: {
      heading: 'Kde návod mlčí, rozhodli jsme takto',
      points: [
        'Začíná nejvyšší hod; při shodě se hází znovu.',
        'Pokusy končí, jakmile osvobodíte figurku. Kostky se do dalšího pokusu nepřenášejí.',
        'Musíte použít co nejvíc kostek, kartu ale hrát nemusíte nikdy.',
        'Není-li nejbližší cela ani tak jasná, platí první na plánu, čteno po řádcích. Do zahajovacích cel se nezavírá a žádná cela není nikdy plná.',
        'Celu s kostmi otevřou kterékoli dva způsoby, které platí na obyčejnou celu.',
        'Na poli K se nejdřív vyhazuje a pak bere karta. Z prázdného balíčku se nebere nic. Kartu lze zahrát už v tahu, ve kterém jste ji dostali.',
        'Banánová slupka platí na figurku nejvýš šest kroků za vaší, která se za ní může vydat.',
        'Karta 1–6 nahrazuje první hod i všechny další pokusy.',
        'Péro platí jen na skutečnou kostku a jen pro chůzi, na každou kostku nejvýš jedno.',
        'Ukončíte-li partii dřív, řadí se zbylí hráči podle počtu uprchlých figurek.',
      ],
    },
  },
});
