import type { Site } from '../../town/model/town.ts';
import { houseAt, type Touches } from '../../town/survey/site.ts';
import type { Survey } from '../../town/survey/survey.ts';

/** The ground as surveyed, before any channel is cut. */
export function sketchOf(
  { streams, ...survey }: Survey,
  { houses = [], landmarks = [] }: Partial<Touches> = {},
): Site {
  return {
    ...survey,
    name: { cs: survey.name, en: survey.name },
    buildings: [...survey.buildings, ...houses.map(houseAt)],
    watercourses: streams.map((line) => ({ line, width: 4, share: 0 })),
    landmarks: landmarks.map(({ at, name }) => ({ at, name: { cs: name, en: name } })),
    levees: [],
    gauge: [-1000, -1000],
    q100: 1,
  };
}
