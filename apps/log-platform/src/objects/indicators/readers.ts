import type { Schemas } from '@parapet/api-contract';
import { q, type Query } from '../query';
import {
  addressSpellings,
  domainSpellings,
  emailSpellings,
  plainAddress,
  urlSpellings,
} from './spellings';

/** How one type of indicator is told in text, which is in lower case. */
export interface Reader {
  spellings: (value: string) => string[];
  /** Every text that holds the spelling holds this, and few others do. */
  needle: (spelling: string) => string;
  /** A list of the words of this type. Each is taken whole, so that no part of one can match. */
  words: (text: Query) => Query;
  /** What a word has in common with the spellings that it may match, to join on. */
  wordKey: (word: Query) => Query;
  spellingKey: (spelling: Query) => Query;
  matches: (word: Query, spelling: Query, text: Query) => Query;
}

const HOST_NAME = String.raw`(?:[\pL\pM\pN_-]+\.)+(?:xn--[a-z0-9-]+|[\pL\pM\pN]+)`;
const IPV6 = String.raw`(?:\b[0-9a-f]{1,4}|\B:)(?::[0-9a-f]{0,4}){1,7}`;
const URL_HOST = String.raw`://[\pL\pM\pN_\[-]+`;
/** What, after a URL, makes it another URL. */
const URL_GOES_ON = String.raw`^(?:/?[\pL\pN_%~-]|[.:][\pL\pN])`;

/** A name often stands inside another URL, right after an escaped `/`, `=` or `@`. */
const wordsLike = (pattern: string) => (text: Query) =>
  q`regexp_extract_all(replace(replace(replace(${text}, '%2f', '/'), '%3d', '='), '%40', '@'), ${pattern})`;

const whole: Omit<Reader, 'words'> = {
  spellings: (value) => [value.trim().toLowerCase()],
  needle: (spelling) => spelling,
  wordKey: (word) => word,
  spellingKey: (spelling) => spelling,
  matches: (word, spelling) => q`${word} = ${spelling}`,
};

const secondLevel = (name: Query) => q`split_part(${name}, '.', -2)`;

const hash: Reader = {
  ...whole,
  needle: (spelling) => spelling.slice(0, 8),
  words: wordsLike('[0-9a-f]{32,}'),
};

const READERS = {
  md5: hash,
  sha1: hash,
  sha256: hash,
  ip: { ...whole, spellings: addressSpellings, words: wordsLike(String.raw`\d+(?:\.\d+){3,}`) },
  email: {
    ...whole,
    spellings: emailSpellings,
    words: wordsLike(String.raw`[\pL\pN_][\pL\pN_.+-]*(?:'[\pL\pN_.+-]+)?@${HOST_NAME}`),
  },
  domain: {
    ...whole,
    spellings: domainSpellings,
    words: wordsLike(HOST_NAME),
    wordKey: secondLevel,
    spellingKey: secondLevel,
    matches: (word, name) => q`(${word} = ${name} OR suffix(${word}, '.' || ${name}))`,
  },
  // Nothing says where a URL ends in a script, so only its host is a word.
  url: {
    ...whole,
    spellings: urlSpellings,
    needle: (spelling) => /:\/\/[^/\\"?#]*/.exec(spelling)?.[0] ?? '',
    words: (text) => q`regexp_extract_all(${text}, ${URL_HOST})`,
    spellingKey: (spelling) => q`regexp_extract(${spelling}, ${URL_HOST})`,
    matches: (_, url, text) =>
      q`list_bool_or(list_transform(string_split(${text}, ${url})[2:],
        lambda rest: NOT regexp_matches(rest, ${URL_GOES_ON})))`,
  },
} satisfies Record<Schemas['Indicator']['type'], Reader>;

const ipv6: Reader = {
  ...READERS.ip,
  needle: (spelling) => spelling.split(':').reduce((a, b) => (b.length > a.length ? b : a)),
  words: (text) =>
    q`list_transform(${wordsLike(IPV6)(text)},
      lambda word: regexp_replace(word, '\b0+([0-9a-f])|(\w):$', '\1\2', 'g'))`,
};

export const readerOf = ({ type, value }: Schemas['Indicator']): Reader =>
  type === 'ip' && plainAddress(value)?.includes(':') ? ipv6 : READERS[type];
