// Mail gateways rewrite each link of a message into one to themselves.

const param =
  (...names: string[]) =>
  ({ searchParams }: URL) =>
    names.map((name) => searchParams.get(name)).find(Boolean) ?? undefined;

function fromBase64(text = '') {
  const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

const RUN_LENGTHS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** In version 3, `*` stands for one character of the Base64 after the link, and `**A` for two. */
function proofpoint(url: URL) {
  const given = param('u')(url);
  if (url.pathname.startsWith('/v1/')) return given;
  if (url.pathname.startsWith('/v2/')) {
    return given && decodeURIComponent(given.replaceAll('-', '%').replaceAll('_', '/'));
  }
  const [, link, replaced] = /\/v3\/__(.+)__;([\w-]*)/.exec(url.href) ?? [];
  const characters = [...fromBase64(replaced)];
  return link?.replace(/\*(?:\*([\w-]))?/g, (_, run?: string) =>
    characters.splice(0, run ? RUN_LENGTHS.indexOf(run) + 2 : 1).join(''),
  );
}

const GATEWAYS: [hostAndPath: RegExp, inner: (url: URL) => string | undefined][] = [
  [/^([^/]+\.)?safelinks\.protection\.(outlook\.com|office365\.us)\//, param('url')],
  [/^statics\.teams\.cdn\.office\.net\/evergreen-assets\/safelinks\//, param('url')],
  [/^urldefense(\.proofpoint)?\.(com|us)\/v\d\//, proofpoint],
  [/^linkprotect\.cudasvc\.com\/url/, param('a')],
  [/^[^/]+\.trendmicro\.com\/wis\/clicktime\//, param('url')],
  [/^clicktime\.symantec\.com\/./, param('u')],
  [/^protect2?\.fireeye\.com\/./, param('u')],
  [/^[^/]+\.protection\.sophos\.com\//, (url) => fromBase64(param('u')(url))],
  [
    /^secure-web\.cisco\.com\/./,
    ({ pathname }) => decodeURIComponent(pathname.split('/')[2] ?? ''),
  ],
  [
    /^(protect\.checkpoint\.com|url\.avanan\.click)\/v2\//,
    ({ href }) => /\/___(.+)___\./.exec(href)?.[1],
  ],
  [/^(www\.)?google\.com\/url$/, param('q', 'url')],
  // Only the gateway knows where this leads.
  [/^(protect-[^/]+\.mimecast|[^/]+\.mimecastprotect)\.com\/s\//, () => undefined],
];

const isLink = (text = '') => /^(?:https?|ftps?):\/\/./i.test(text);

function innerOf(url: URL, read: (url: URL) => string | undefined) {
  try {
    // Some gateways drop one slash of the scheme.
    return read(url)?.replace(/^(https?):\/(?!\/)/i, '$1://');
  } catch {
    // The wrapper was cut, so its escapes or its Base64 do not decode.
    return undefined;
  }
}

/** Each gateway that forwards a message adds a layer. */
const MOST_LAYERS = 8;

/** The link inside any wrappers. `isSealed`: it is itself a wrapper that cannot be opened. */
export function unwrapLink(link: string): { link: string; isSealed: boolean; domain?: string } {
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const url = URL.parse(link);
    const gateway = url && GATEWAYS.find(([place]) => place.test(url.hostname + url.pathname));
    if (!gateway) return { link, isSealed: false };
    const inner = innerOf(url, gateway[1]);
    if (!inner || !isLink(inner))
      return { link, isSealed: true, domain: param('domain', 'd')(url) };
    link = inner.trim().replace(/\s/g, encodeURIComponent);
  }
  return { link, isSealed: true };
}

/** Where a redirect of any other site may lead. */
export const linksInQuery = (link: string) =>
  [...(URL.parse(link)?.searchParams.values() ?? [])].filter((value) => isLink(value));
