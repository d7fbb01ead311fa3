const SINGLE_FILE = 'inundo.html';
/** The build puts the shipped quiz there. */
const ANSWER_KEY = /<meta name="answer-key" content="[^"]*">/;

async function wholeApp(): Promise<string | undefined> {
  if (import.meta.env.MODE !== 'single') {
    const response = await fetch(SINGLE_FILE).catch(() => undefined);
    return response?.ok ? response.text() : undefined;
  }
  const licences = [...document.childNodes].flatMap((node) =>
    node instanceof Comment ? `<!--${node.data}-->` : [],
  );
  return ['<!doctype html>', document.documentElement.outerHTML, ...licences].join('');
}

/** The app without its quiz, as one page that opens at this address. A site has to fetch it first. */
export async function fileOpeningAt(link: string): Promise<Blob | undefined> {
  const page = await wholeApp();
  if (!page?.includes('<app-shell')) return undefined;
  const forPupils = page.replace(ANSWER_KEY, '').replace('<html', `<html data-start="${link}"`);
  return new Blob([forPupils], { type: 'text/html' });
}
