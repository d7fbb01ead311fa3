import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const QUIZ = 'scenarios/classroom/quiz.csv';

/** In the single file the quiz stands outside the script, so that a pupil's copy can go without it. */
export function answerKeyApart(): Plugin {
  const content = readFileSync(QUIZ, 'utf8');
  const headings = JSON.stringify(content.slice(0, content.indexOf('\n')));
  return {
    name: 'answer-key-apart',
    enforce: 'pre',
    load: (id) =>
      id.endsWith(`${QUIZ}?raw`)
        ? `export default document.querySelector('meta[name=answer-key]')?.content ?? ${headings}`
        : undefined,
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { name: 'answer-key', content }, injectTo: 'head' },
    ],
  };
}
