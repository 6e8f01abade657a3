import { webUrl } from '#services/links/web-url';
import DOMPurify from 'dompurify';

const ALLOWED_TAGS =
  'a b blockquote br code em h1 h2 h3 h4 h5 hr i li ol p pre strong table tbody td th thead tr ul'.split(
    ' ',
  );

/** Running text and http(s) links only: nothing that runs, loads, submits or restyles. */
export function sanitise(html: string): string {
  const box = document.createElement('div');
  box.append(
    DOMPurify.sanitize(html, {
      ALLOWED_TAGS,
      ALLOWED_ATTR: ['href'],
      ALLOW_ARIA_ATTR: false,
      ALLOW_DATA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    }) ?? '',
  );
  for (const link of box.querySelectorAll('a')) {
    const href = webUrl(link.getAttribute('href') ?? undefined);
    if (href) Object.assign(link, { href, target: '_blank', rel: 'noreferrer' });
    else link.removeAttribute('href');
  }
  return box.innerHTML;
}
