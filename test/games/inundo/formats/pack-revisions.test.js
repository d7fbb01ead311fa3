import { expect } from 'chai';
import { unique } from '../../../../src/common/lists.ts';
import { printOfPack, shortPrintOf, stampOf } from '../../../../src/lesson/codes/fingerprints.ts';
import { REVISIONS } from '../../../../src/games/inundo/formats/pack-revisions.ts';
import { retiredFiles } from '../../../../src/sheets/tables/edition.ts';
import { edition, PRESENT_FILES } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import firstPacks from '../../../fixtures/formats/v1/codes/packs.json?raw';

/** Each revision's fingerprints. A line never changes once it has been released. */
const PINNED = [
  JSON.parse(firstPacks),
  [
    { id: 'standard', print: 3425620562, stamp: -837155318 },
    { id: 'climate', print: 1830928238, stamp: 174771905 },
    { id: 'gentle', print: 3005458569, stamp: -938591303 },
  ],
];

function fingerprintsOf({ ids, load }) {
  return ids.map((id) => ({
    id,
    print: printOfPack(load(id).pack),
    stamp: stampOf(load(id).tables),
  }));
}

function advice(revision, found) {
  const line = JSON.stringify(found);
  if (revision > PINNED.length) return `Revision ${revision} is new. Add to PINNED:\n${line}\n`;
  return `Revision ${revision} of the shipped packs has changed, which breaks the codes and links that name it.
- If you edited scenarios/PACK/FILE.csv, keep the file as it was in that revision:
    mkdir -p scenarios/retired/${revision}/PACK
    git show HEAD:scenarios/PACK/FILE.csv > scenarios/retired/${revision}/PACK/FILE.csv
  For a file that you added, put an empty one there. Then run this test again.
- If you changed how packs are read, the old files must still give the same pack and tables.
- Only if revision ${revision} was never released, replace its line in PINNED with:
${line}\n`;
}

describe('the shipped packs', () => {
  it('have every revision as it was pinned', () => {
    REVISIONS.map(fingerprintsOf).forEach((found, index) => {
      expect(found, advice(index + 1, found)).to.eql(PINNED[index]);
    });
    expect(REVISIONS, 'A retired revision is missing').to.have.length(PINNED.length);
  });

  it('can be told apart by a typed code', () => {
    const packs = REVISIONS.flatMap(({ ids, load }) => ids.map((id) => load(id).pack));
    expect(
      unique(packs.map(shortPrintOf)),
      'Two packs share a short fingerprint. Reword any text of the new one',
    ).to.have.length(unique(packs.map(printOfPack)).length);
  });
});

describe('a retired revision', () => {
  it('has the files that it kept, and the others from the revisions after it', () => {
    const present = { './a/x.csv': 'x3', './a/y.csv': 'y3', './a/z.csv': 'z', './b/new.csv': 'n' };
    const retired = {
      './retired/1/a/x.csv': 'x1',
      './retired/1/a/gone.csv': 'g',
      './retired/2/a/x.csv': 'x2',
      './retired/2/a/y.csv': 'y2',
      './retired/2/b/new.csv': '\n',
    };
    expect(retiredFiles(present, retired)).to.eql([
      { './a/x.csv': 'x1', './a/y.csv': 'y2', './a/z.csv': 'z', './a/gone.csv': 'g' },
      { './a/x.csv': 'x2', './a/y.csv': 'y2', './a/z.csv': 'z' },
    ]);
  });

  it('gives a pack the base that it extended then', () => {
    const path = './standard/rules.csv';
    const rules = PRESENT_FILES[path].replace(/^picks,\d/m, 'picks,1');
    const [files] = retiredFiles(PRESENT_FILES, { './retired/1/standard/rules.csv': rules });
    expect(edition(files).load('gentle').pack.rules.picks).to.equal(1);
    expect(edition(PRESENT_FILES).load('gentle').pack.rules.picks).to.not.equal(1);
  });
});
