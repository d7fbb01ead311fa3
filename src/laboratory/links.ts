import { links, linkTo } from '../common/links.ts';
import { printExperiment } from './experiment-link.ts';
import type { Experiment } from './model/experiment.ts';

/** `town` is what `loadTown` takes. Without it, each opens on the shipped town. */
export const labLinks = {
  lab: links.lab,
  /** With its weather chosen and its works in place. */
  experiment: (experiment: Experiment, town?: string): string =>
    linkTo(['lab'], { with: printExperiment({ experiment, town }) }),
  saved: (id: string): string => linkTo(['lab'], { saved: id }),
  investigations: (town?: string): string => linkTo(['lab', 'investigations'], { town }),
  investigation: (id: string, town?: string): string =>
    linkTo(['lab', 'investigations', id], { town }),
  challenge: (town?: string): string => linkTo(['lab', 'challenge'], { town }),
  towns: (town?: string): string => linkTo(['lab', 'towns'], { town }),
  print: (town?: string): string => linkTo(['lab', 'print'], { town }),
  maps: (town?: string): string => linkTo(['lab', 'maps'], { town }),
};
