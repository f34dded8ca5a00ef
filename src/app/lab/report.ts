// An answer as one HTML file. It is a copy of what is on the page, so text that was text there stays text.

import base from '../styles/base.css?inline';
import answer from '../styles/lab-answer.css?inline';
import narrow from '../styles/lab-narrow.css?inline';
import { embeddedFonts } from './fonts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

const PAGE = 'body{max-width:60rem;margin:auto;padding:var(--wide) var(--pad)}';

export async function reportOf(title: string, shown: Element): Promise<string> {
  const copy = shown.cloneNode(true) as Element;
  const page = document.implementation.createHTMLDocument(title);
  const add = <Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, text = '') =>
    Object.assign(parent.appendChild(page.createElement(tag)), { textContent: text });
  page.documentElement.lang = 'en';
  add(page.head, 'meta').setAttribute('charset', 'utf-8');
  Object.assign(add(page.head, 'meta'), { httpEquiv: 'Content-Security-Policy', content: POLICY });
  Object.assign(add(page.head, 'meta'), { name: 'viewport', content: 'width=device-width, initial-scale=1' });
  // The title goes after the character set, which must be near the start.
  page.head.append(page.querySelector('title')!);
  add(page.head, 'style', [base, answer, narrow, PAGE, await embeddedFonts()].join('\n'));
  for (const score of copy.querySelectorAll('button.score')) {
    const plain = Object.assign(page.createElement('span'), { className: 'score' });
    plain.append(...score.childNodes);
    score.replaceWith(plain);
  }
  for (const live of copy.querySelectorAll('button, .live')) live.remove();
  const main = add(page.body, 'main');
  add(main, 'h1', title);
  main.append(copy);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
