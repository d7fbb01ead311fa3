// What water.bench.js times, as one module, so that it is bundled as the command line is.
export { shippedTown } from '../src/town/model/shipped-town.ts';
export { siteCase } from '../src/town/model/site-case.ts';
export { forcingOf } from '../src/town/model/weather.ts';
export { startFlood, startPlainFlood } from '../src/water/solver.ts';
