import ipaddr from 'ipaddr.js';

/** Writes an indicator so that no mail client or chat turns it into a live link. */
export function defang(indicator: string): string {
  if (ipaddr.IPv6.isValid(indicator)) return indicator.replaceAll(':', '[:]');
  return indicator
    .replace(/\bhttp(s?):\/\//gi, 'hxxp$1://')
    .replace(/\bftp:\/\//gi, 'fxp://')
    .replaceAll('.', '[.]')
    .replaceAll('@', '[@]');
}
