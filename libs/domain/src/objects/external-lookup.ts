import ipaddr from 'ipaddr.js';

const REGIONS_WITHOUT_LOOKUPS = ['UAE', 'GOV_US'];
const INTERNAL_RANGES = [
  'private',
  'loopback',
  'linkLocal',
  'carrierGradeNat',
  'uniqueLocal',
  'deprecatedSiteLocal',
  'unspecified',
];

/** The platform knows more of them, such as the company's own domains, and refuses those itself. */
const INTERNAL_NAME =
  /(?:^|\.)localhost\.?$|\.(?:local|localdomain|internal|intranet|lan|home|corp|arpa)\.?$/;

function isInternalAddress(text: string): boolean {
  const address = text.trim().replace(/^\[|\]$/g, '');
  return ipaddr.isValid(address) && INTERNAL_RANGES.includes(ipaddr.process(address).range());
}

/**
 * Whether an indicator may go to the outside intelligence service. An internal address never
 * leaves the company, by itself or as the host of a URL.
 */
export function mayLookUpExternally(indicator: string, region: string): boolean {
  if (REGIONS_WITHOUT_LOOKUPS.includes(region) || isInternalAddress(indicator)) return false;
  // With a scheme put in front, `10.0.0.1:445` and `10.0.0.1/admin` give up their host too.
  return ![indicator, `http://${indicator}`]
    .flatMap((text) => URL.parse(text)?.hostname ?? [])
    .some((host) => INTERNAL_NAME.test(host) || isInternalAddress(host));
}
