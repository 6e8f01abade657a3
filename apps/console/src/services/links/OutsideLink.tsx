import { ExternalLink } from 'lucide-react';
import { webUrl } from './web-url';

/** A link that the platform supplied. Anything but http(s) stays text. */
export function OutsideLink({ href, children }: { href?: string | null; children: string }) {
  const url = webUrl(href ?? undefined);
  if (!url) return children;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}{' '}
      <ExternalLink size={12} aria-hidden style={{ display: 'inline', verticalAlign: -1 }} />
    </a>
  );
}
