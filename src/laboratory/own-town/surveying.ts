// All that building a town needs and nothing else does, proj4 and the file readers among it.
export { Cuzk, ServiceError } from '../../town/cuzk/client.ts';
export { downhill, findRiver } from '../../town/survey/find-river.ts';
export { centreOfBox, regionOf } from '../../town/survey/region.ts';
export { readSources } from '../../town/survey/sources.ts';
export { frameAt, heartOf, surveyOf } from '../../town/survey/survey.ts';
