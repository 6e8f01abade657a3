import ipaddr from 'ipaddr.js';
import type { Skipped } from './indicator';
import { plainDomain } from './spelling';

/** Real top-level domains that, in a report, nearly always end a file name. */
const FILE_NAME = /\.(?:zip|mov|py|sh|md|so|cab|one|java)$/i;

/** What stands before the dot in scripts, and in the field names of logs. */
const ROOTS =
  'system|wscript|shell|scripting|adodb|asp|vb|ado|java|os|sys|this|self|window|document|console|' +
  'host|user|process|file|event|source|destination|client|server|agent|dns|url|http|email|network|' +
  'rule|threat|cloud|container|device|group|service|observer|organization|registry|winlog|log';
const MEMBER = new RegExp(
  `^(?:${ROOTS})\\.(?:[a-z]+|[\\w.]+\\.(?:name|id|email|data|host))$|^(?:system|java)\\.`,
  'i',
);

/** `Net.Security` and `It.Is`, but neither `EVIL.TOP` nor `Evil.top`. */
const MIXED_CASE = /^(?=.*[a-z]).*\.[A-Z][A-Za-z]*$/;

const SURELY_A_DOMAIN = /^www\.|\.(?:com|org|example)$/i;

/** Why a valid domain name is likely something else. `isLabelled`: its text calls it a domain. */
export function doubtAbout(written: string, isLabelled = false): Skipped['reason'] | undefined {
  if (SURELY_A_DOMAIN.test(written)) return undefined;
  if (FILE_NAME.test(written)) return isLabelled ? undefined : 'fileName';
  const isName = !isLabelled && MIXED_CASE.test(written) && !/[\d-]/.test(written);
  return isName || MEMBER.test(written) ? 'code' : undefined;
}

/** A hash that lost or gained a character or two, or one of a kind that no lookup takes. */
const NEARLY_A_HASH =
  /^(?=.*[a-f])(?:[\da-f]{30,42}|[\da-f]{62,66}|[\da-f]{56}|[\da-f]{96}|[\da-f]{128})$/i;

/** For a word that is no indicator, but was meant as one. `isMeant`: it is defanged or labelled. */
export function nearMiss(text: string, isMeant: boolean): Skipped | undefined {
  if (text.length > 256) return undefined;
  if (NEARLY_A_HASH.test(text)) return { reason: 'hashLength', text };
  if (/^\d{1,3}(?:\.\d{1,3}){3}$/.test(text)) {
    const value = text.split('.').map(Number).join('.');
    return ipaddr.IPv4.isValidFourPartDecimal(value)
      ? { reason: 'leadingZeros', text, indicator: { type: 'ip', value } }
      : { reason: 'malformed', text };
  }
  if (!isMeant || !text.includes('.')) return undefined;
  const value = /^[^.]+(?:\.[^.]+)+$/.test(text) && plainDomain(text);
  return value
    ? { reason: 'unknownEnding', text, indicator: { type: 'domain', value } }
    : { reason: 'malformed', text };
}

const DOMAIN_LABEL =
  /^(?:[\w.]{0,30}[._ -])?(?:domains?|domain[ _-]?names?|fqdns?|host[ _-]?names?|domänen?|domaines?|ドメイン名?)(?::value|:)?$|^dns\.question\.name$/i;

/** A column's heading, a JSON key or a word, which says that domains follow. */
export const isDomainLabel = (text: string) => DOMAIN_LABEL.test(text);
