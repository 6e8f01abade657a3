/** A link from the platform as an absolute address, or nothing unless it is http(s). */
export function webUrl(link: string | undefined): string | undefined {
  const url = link ? URL.parse(link, location.origin) : null;
  return url && ['http:', 'https:'].includes(url.protocol) ? url.href : undefined;
}
