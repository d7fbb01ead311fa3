// Answers from MDN's data what the browsers in package.json's "browserslist" lack.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';

export const features = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS = browserslist().map((entry) => {
  const [name, version] = entry.split(' ');
  return { entry, name: name.replace('ios_saf', 'safari_ios'), version: parseFloat(version) };
});

function supports({ name, version }, feature, prefixes) {
  const number = (text) => parseFloat(String(text).replace('≤', ''));
  return [feature.__compat.support[name] ?? []]
    .flat()
    .some(
      (way) =>
        number(way.version_added) <= version &&
        !(number(way.version_removed) <= version) &&
        !way.flags &&
        !way.alternative_name &&
        (!way.prefix || prefixes.includes(way.prefix)),
    );
}

/** The browsers that lack a feature, given the prefixes with which it is also written. */
export function lacking(feature, prefixes = []) {
  if (!feature?.__compat) return [];
  return BROWSERS.filter((browser) => !supports(browser, feature, prefixes)).map(
    ({ entry }) => entry,
  );
}
