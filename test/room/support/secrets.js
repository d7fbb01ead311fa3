const SECRET_FIELDS = [
  ...['secrets', 'deal', 'setup', 'moves', 'code', 'token', 'dice', 'electionDice'],
  ...['advantageDeck', 'advantageDiscards', 'acceptances', 'ballots', 'audience', 'ranking'],
];

function* fieldsOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return;
  for (const [name, child] of Object.entries(value)) {
    yield { name, value: child, path: `${path}/${name}` };
    yield* fieldsOf(child, `${path}/${name}`);
  }
}

/** The paths of whatever in these messages the seat must not know. */
export function leaksIn(texts, seat, secretWords) {
  const own = `/fields/present/villages/${seat}/`;
  const isLeak = ({ name, value, path }) => {
    if (typeof value === 'string') return secretWords.some((word) => value.includes(word));
    if (path.startsWith('/fields/pack/')) return false;
    if (name === 'hand' || name === 'advantages') return value.length > 0 && !path.startsWith(own);
    return SECRET_FIELDS.includes(name);
  };
  return texts
    .flatMap((text) => [...fieldsOf(JSON.parse(text))].filter(isLeak))
    .map(({ path }) => path);
}
