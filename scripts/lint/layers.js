// Holds a project's src/ to .dependency-cruiser.js, and its sibling folders to having no cycle.
// The tool's own rule for folders misses cycles that pass through a subfolder.
import { cruise } from 'dependency-cruiser';
import config from '../../.dependency-cruiser.js';

/** The two sibling folders, if there are any, that an import leads from and to. */
function siblingsOf(from, to) {
  const paths = [from, to].map((file) => file.split('/').slice(0, -1));
  const fork = paths[0].findIndex((name, depth) => name !== paths[1][depth]);
  // The layers already order the top folders.
  return fork > 1 && paths[1][fork] ? paths.map((path) => path.slice(0, fork + 1).join('/')) : [];
}

function folderCycles(modules) {
  const links = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies) {
      const [from, to] = siblingsOf(source, resolved);
      if (from) links.set(`${from} → ${to}`, { from, to, example: `${source} → ${resolved}` });
    }
  }
  const leadsBack = ({ from, to }) => {
    const reached = new Set([to]);
    for (const folder of reached) {
      for (const link of links.values()) if (link.from === folder) reached.add(link.to);
    }
    return reached.has(from);
  };
  return [...links.values()].filter(leadsBack).map(({ example }) => `no-folder-cycle: ${example}`);
}

export async function layerFaults(baseDir) {
  const {
    options: { enhancedResolveOptions, ...options },
    ...ruleSet
  } = structuredClone(config);
  const { output } = await cruise(
    ['src'],
    { ...options, baseDir, ruleSet, validate: true, skipAnalysisNotInRules: true },
    enhancedResolveOptions,
  );
  const broken = output.summary.violations.map(
    ({ rule, from, to }) => `${rule.name}: ${from} → ${to}`,
  );
  return [...broken, ...folderCycles(output.modules)];
}
