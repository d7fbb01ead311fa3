import * as v from 'valibot';
import data from '../../../scenarios/laboratory/investigations.json';
import { IDEA_IDS } from '../../common/ideas.ts';
import { inBothLanguages, inLanguage, type Text } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import type { Town } from '../../town/model/town.ts';
import { textSchema } from './catalogue.ts';
import { weatherSchema, type Experiment } from './experiment.ts';
import { FIGURES, type FigureId, type Trial } from './figures.ts';
import { unitMessages } from './messages.ts';
import type { Outcome } from './outcome.ts';
import { placeWorks, ruleSchema } from './placing.ts';

const figureSchema = v.picklist(Object.keys(FIGURES) as FigureId[]);
const stepSchema = v.object({
  label: textSchema,
  weather: weatherSchema,
  works: v.array(ruleSchema),
});

const investigationSchema = v.object({
  id: v.string(),
  idea: v.picklist(IDEA_IDS),
  title: textSchema,
  /** What is about to be tried. */
  story: textSchema,
  /** Pupils watch the first run, predict, and then watch the second. */
  runs: v.strictTuple([stepSchema, stepSchema]),
  question: textSchema,
  /** The true option is the last whose `from` this figure reaches. The first has no `from`. */
  figure: figureSchema,
  options: v.array(
    v.object({
      id: v.string(),
      from: v.optional(v.number()),
      text: textSchema,
      /** Why it came out so, if it did. */
      because: textSchema,
    }),
  ),
  /** What the runs measured, whichever option is true. `{name}` stands for one of `FIGURES`. */
  result: textSchema,
  /** For pupils to explain in their own words. */
  discuss: textSchema,
});
export type Investigation = v.InferOutput<typeof investigationSchema>;

export const INVESTIGATIONS: readonly Investigation[] = v.parse(v.array(investigationSchema), data);

/** Its two experiments, with the works placed on this town. */
export function experimentsOf({ runs }: Investigation, town: Town): [Experiment, Experiment] {
  const placed = ({ weather, works }: Investigation['runs'][number]): Experiment => ({
    weather,
    works: placeWorks(town, works),
  });
  return [placed(runs[0]), placed(runs[1])];
}

export interface Finding {
  /** The id of the option that came true. */
  option: string;
  /** The figure that decided it. */
  value: number;
  result: Text;
  because: Text;
}

function filledIn(text: Text, trial: Trial): Text {
  return inBothLanguages((language) =>
    inLanguage(text, language).replace(/\{(\w+)\}/g, (_, name: string) => {
      const figure = FIGURES[v.parse(figureSchema, name)];
      return inLanguage(unitMessages, language)[figure.unit](figure.of(trial));
    }),
  );
}

export function findingOf(
  { figure, options, result }: Investigation,
  town: Town,
  [first, second]: readonly [Outcome, Outcome],
): Finding {
  const trial = { town, first, second };
  const value = FIGURES[figure].of(trial);
  const option = options.findLast(({ from = -Infinity }) => value >= from) ?? at(options, 0);
  return {
    option: option.id,
    value,
    result: filledIn(result, trial),
    because: filledIn(option.because, trial),
  };
}
