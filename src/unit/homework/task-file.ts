const SINGLE_FILE = 'inundo.html';

async function wholeApp(): Promise<Document | undefined> {
  if (import.meta.env.MODE === 'single') return document.cloneNode(true) as Document;
  const response = await fetch(SINGLE_FILE).catch(() => undefined);
  return response?.ok
    ? new DOMParser().parseFromString(await response.text(), 'text/html')
    : undefined;
}

/** The whole app as one page that opens at this address. A site has to fetch it first. */
export async function fileOpeningAt(link: string): Promise<Blob | undefined> {
  const page = await wholeApp();
  if (!page?.querySelector('app-shell')) return undefined;
  page.documentElement.dataset.start = link;
  const licences = [...page.childNodes].flatMap((node) =>
    node.nodeType === Node.COMMENT_NODE ? `<!--${node.textContent}-->` : [],
  );
  return new Blob(['<!doctype html>', page.documentElement.outerHTML, ...licences], {
    type: 'text/html',
  });
}
