const INVISIBLE = /[\p{Cf}\0]/gu;
const FULL_WIDTH = /[\uFF01-\uFF5E]/g;
const TYPOGRAPHIC_HYPHEN = /[\u2010\u2011]/g;

/** A space after the brackets belongs to the spelling only when there is one before them too. */
const bracketed = (inner: string) => {
  const spelling = `[[({] ?(?:${inner}) ?[\\])}]`;
  return new RegExp(` ${spelling} ?|${spelling}`, 'gi');
};

const DOT = bracketed('\\.|dot');
const HALF_BRACKETED_DOT = /(?<=[a-z\d])(?:\[\.|\.\]|\\\.)(?=[a-z\d])/gi;
const AT = bracketed('@|at');
const SEPARATOR = /\[(:\/\/|::?|\/\/?|[-_])\]/g;
const HTTP = /\[?\bh(?:xx|xt|tx|\*\*|__|\[tt\]|tt)p(?:\[(s)\]|(s))?\]?:\/\//gi;

/** Undoes the spellings that keep an indicator from becoming a link. `dot` replaces `[.]`. */
export function refang(text: string, dot = '.'): string {
  return text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(TYPOGRAPHIC_HYPHEN, '-')
    .replace(DOT, dot)
    .replace(HALF_BRACKETED_DOT, dot)
    .replace(AT, '@')
    .replace(SEPARATOR, '$1')
    .replace(HTTP, (spelling: string, bracketedS?: string, s?: string) => {
      // In `[https://a.example]` the bracket opens the address, not the scheme.
      const opening = spelling.startsWith('[') && !spelling.endsWith(']://') ? '[' : '';
      return `${opening}http${(bracketedS ?? s) ? 's' : ''}://`;
    })
    .replace(/\bfxp(s?):\/\//gi, 'ftp$1://');
}

const QUOTED = /^["'`<“”„‘’‚«»「](.*)["'`>“”‘’«»」]$/s;

/** Takes off the spaces, invisible characters and quotes that come along with a copied value. */
export function unwrap(text: string): string {
  const value = text.replace(INVISIBLE, '').trim();
  const inner = QUOTED.exec(value)?.[1];
  const isMarkup = value.startsWith('<') && /\s/.test(value);
  return inner === undefined || isMarkup || inner.includes(value.charAt(0)) ? value : inner.trim();
}
