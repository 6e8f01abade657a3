// Cookies ignore ports, so the name carries the port: two platforms on one host stay apart.
const TOKEN_COOKIE = location.port ? `parapet_token_${location.port}=` : 'parapet_token=';

/** The readable half of the sign-in, which every call echoes in a header. */
export const sessionToken = (): string | undefined =>
  document.cookie
    .split('; ')
    .find((cookie) => cookie.startsWith(TOKEN_COOKIE))
    ?.slice(TOKEN_COOKIE.length);

// The shell's own calls, and the second half of an opt-in, whose first half is one of them.
const ABOUT_OWN_COMPANY = /^\/(ui\/uic|public\/adg)\//;

/** The customer that a call is about. */
export function targetCustomer(path: string): string | undefined {
  const customer = new URLSearchParams(location.search).get('customer');
  return customer && !ABOUT_OWN_COMPANY.test(path) ? encodeURIComponent(customer) : undefined;
}
