// The invented town's plan, in metres east and south of the map's north-west corner.

/** Points from "x,y x,y …". */
const points = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

/** A smooth Catmull-Rom curve through the points. */
function curve(text, parts = 5) {
  const through = points(text);
  const point = (index) => through[Math.min(through.length - 1, Math.max(0, index))];
  return Array.from({ length: (through.length - 1) * parts + 1 }, (_, step) => {
    const [index, t] = [Math.floor(step / parts), (step % parts) / parts];
    return [0, 1].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((by) => point(index + by)[axis]);
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    });
  });
}

export const GRID = { columns: 160, rows: 120, cellSize: 12.5 };
export const Q100 = 240;

export const RIVER = {
  line: curve(
    '0,905 80,890 165,925 220,1020 310,1090 430,1100 525,1045 580,960 660,912 760,932 850,985 960,1000 1070,965 1170,932 1280,937 1380,985 1480,1040 1590,1040 1670,975 1740,908 1840,895 1920,945 2000,965',
  ),
  width: 25,
  share: 0.94,
};
export const STREAM = {
  line: curve('1905,0 1880,110 1805,230 1815,350 1790,460 1735,560 1740,670 1715,780 1745,904'),
  width: 5,
  share: 0.06,
};
/** From its head down. It carries water only in a cloudburst. */
export const DRY_VALLEY = curve('620,150 850,170 1080,215 1260,310 1345,450 1362,600 1365,740');

/** Where the floodplain ends. */
export const NORTH_EDGE = curve(
  '0,780 150,700 380,650 600,705 760,820 880,905 980,870 1070,765 1300,735 1500,745 1750,740 2000,800',
);
export const SOUTH_EDGE = curve(
  '0,1060 200,1150 420,1205 620,1140 760,1055 900,1060 1000,1065 1120,1105 1350,1125 1600,1185 1800,1120 2000,1100',
);

export const OLD_POND = { at: [1530, 850], radii: [130, 100], rim: 1.22, depth: 1.4 };

export const WOODS = [
  '-40,-40 480,-40 430,160 560,330 760,440 850,600 770,740 610,600 380,500 160,560 -40,640',
  '1640,-40 2040,-40 2040,560 1900,600 1790,570 1670,500 1640,330 1690,170',
  '-40,1230 220,1290 480,1330 680,1230 775,1110 880,1240 960,1400 900,1540 -40,1540',
  '1580,1390 1760,1290 2040,1230 2040,1540 1540,1540',
].map(points);

/** `built` is the stretch with houses, in metres along the street; `sides` are left 1, right −1. */
export const STREETS = [
  { kind: 'road', line: curve('0,715 150,635 380,585 600,645 760,755 880,800 990,690') },
  { kind: 'road', line: curve('990,690 1060,675 1125,668'), built: [10, 125] },
  {
    kind: 'street',
    line: points('1125,668 1125,622 1225,622 1225,668'),
    built: [12, 190],
    sides: [1],
    gap: 15,
  },
  { kind: 'road', line: points('1125,668 1225,668'), built: [6, 100], sides: [-1], gap: 15 },
  { kind: 'street', line: curve('1363,672 1362,600 1356,520 1345,450'), built: [26, 200] },
  { kind: 'road', line: curve('1225,668 1300,668 1363,672 1480,700'), built: [28, 215] },
  { kind: 'road', line: curve('1480,700 1600,700 1722,676') },
  { kind: 'bridge', line: points('1722,676 1756,672') },
  { kind: 'road', line: curve('1756,672 1880,700 2000,735') },
  { kind: 'road', line: curve('1180,668 1186,780 1196,905'), built: [50, 205] },
  { kind: 'bridge', line: points('1196,905 1199,953') },
  { kind: 'road', line: curve('1199,953 1204,1060 1225,1180 1290,1290'), built: [40, 255] },
  { kind: 'road', line: curve('1290,1290 1370,1390 1400,1500') },
  {
    kind: 'street',
    line: curve('1020,905 1100,876 1192,858 1290,865 1400,915'),
    built: [5, 390],
    gap: 35,
  },
  { kind: 'street', line: curve('1186,790 1270,790 1360,812 1400,915'), built: [30, 200], gap: 26 },
  { kind: 'street', line: curve('1378,845 1460,868 1550,880 1640,850'), built: [40, 270], gap: 42 },
  {
    kind: 'street',
    line: curve('1040,1062 1120,1030 1202,1015 1290,1028 1370,1075'),
    built: [5, 345],
    gap: 31,
  },
  { kind: 'street', line: curve('1211,1110 1130,1112 1060,1130'), built: [30, 110] },
  { kind: 'path', line: curve('1060,1130 900,1135 770,1065 690,1050') },
  { kind: 'street', line: curve('690,1050 650,1075 610,1120'), built: [8, 75], sides: [1] },
  { kind: 'path', line: curve('1345,450 1300,345 1190,262 1020,150 960,0') },
  { kind: 'path', line: curve('1125,622 1040,540 930,470 800,440') },
  { kind: 'path', line: curve('1020,905 1005,800 990,690') },
];

const named = (cs, en) => ({ cs, en });

/** Each is a rectangle: its middle, its length and depth, and its turn in radians. */
export const NOTABLE = [
  {
    kind: 'public',
    at: [1172, 643],
    size: [30, 13],
    turn: 0,
    name: named('Kostel', 'Church'),
    tower: true,
  },
  { kind: 'school', at: [1125, 818], size: [44, 18], turn: -0.15, name: named('Škola', 'School') },
  { kind: 'works', at: [655, 1015], size: [26, 13], turn: -0.7, name: named('Mlýn', 'Mill') },
  { kind: 'works', at: [1425, 1120], size: [42, 18], turn: 0.45, name: named('Pila', 'Sawmill') },
  { kind: 'works', at: [1030, 590], size: [48, 14], turn: 0.7, name: named('Statek', 'Farm') },
  { kind: 'shed', at: [1005, 612], size: [30, 11], turn: 0.7 },
];

export const NAME = named('Olšany nad Lučinkou', 'Olšany nad Lučinkou');
export const GAUGE = [1215, 930];
export const PLACES = [
  { at: [1290, 335], name: named('Suchý důl', 'Dry Valley') },
  { at: [1535, 815], name: named('Na Rybníčku', 'Old Pond') },
];
