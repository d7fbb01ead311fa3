import { defineMessages } from '../common/language.ts';
import { localize } from '../ui/localize.ts';
import { caseOf, investigationOf } from './content.ts';
import type { Part } from './model/unit.ts';

export const partMessages = defineMessages('unit.parts', {
  en: {
    names: {
      ask: 'What do you think?',
      game: 'The game',
      debrief: 'Why did it end so?',
      lab: 'Laboratory',
      century: 'A hundred years of floods',
      case: 'A real flood',
      safety: 'What to do in a flood',
      check: 'What do you think now?',
    },
    say: {
      ask: '“This is not marked. Say what you really think; we will come back to it.”',
      game: '“Each group governs a village. Agree on every choice, and be ready to say why.”',
      debrief: '“Guess first, and then we will look. What was your plan, and what was luck?”',
      lab: '“Watch the first flood. Then commit to a prediction, before we run the second.”',
      century:
        '“How many hundred-year floods will a century bring? Guess, and we will roll a few.”',
      case: '“This really happened. Talk for a minute in pairs, and then vote. No answer is free of cost.”',
      safety: '“Which of these would your family not think of? Show them at home.”',
      check: '“Answer by yourself. If you have changed your mind, what changed it?”',
    },
  },
  cs: {
    names: {
      ask: 'Co si myslíte?',
      game: 'Hra',
      debrief: 'Proč to tak dopadlo?',
      lab: 'Laboratoř',
      century: 'Sto let povodní',
      case: 'Skutečná povodeň',
      safety: 'Co dělat při povodni',
      check: 'Co si myslíte teď?',
    },
    say: {
      ask: '„Není to na známky. Řekněte, co si opravdu myslíte; vrátíme se k tomu.“',
      game: '„Každá skupina vede jednu obec. Na každé volbě se shodněte a umějte říct proč.“',
      debrief: '„Nejdřív si tipněte, pak se podíváme. Co byl váš plán a co štěstí?“',
      lab: '„Sledujte první povodeň. Než pustíme druhou, řekněte, jak dopadne.“',
      century: '„Kolik stoletých vod přijde za sto let? Tipněte si, a pár století si vylosujeme.“',
      case: '„Tohle se opravdu stalo. Minutu se raďte ve dvojicích a pak hlasujte. Každá volba něco stojí.“',
      safety: '„Na co z toho by se u vás doma zapomnělo? Ukažte to rodičům.“',
      check: '„Odpovídejte každý sám. Jestli jste změnili názor, co vás přesvědčilo?“',
    },
  },
});

export function partName(part: Part): string {
  const name = localize(partMessages).names[part.kind];
  const title = (part.kind === 'case' ? caseOf(part) : investigationOf(part))?.title;
  if (!title) return name;
  return part.kind === 'case' ? localize(title) : `${name}: ${localize(title)}`;
}
