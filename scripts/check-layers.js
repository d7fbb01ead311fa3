import { layerFaults } from './lint/layers.js';

const faults = await layerFaults(process.cwd());
if (faults.length > 0) {
  console.error(`These imports break the layers in .dependency-cruiser.js:\n${faults.join('\n')}`);
  process.exitCode = 1;
}
