const SINGLE_FILE = 'inundo.html';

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

/** The whole app as one page that opens at this address. A site has to fetch it first. */
export async function fileOpeningAt(link: string): Promise<Blob | undefined> {
  const page = await wholeApp();
  if (!page?.includes('<app-shell')) return undefined;
  return new Blob([page.replace('<html', `<html data-start="${link}"`)], { type: 'text/html' });
}
