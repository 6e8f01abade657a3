// What libs/detection does to a value, said in SQL. A property test holds the two together.
// A migration uses the first two, so their meaning must not change.

/** Folds case as `fold` does: a letter at a time, and not the Turkish i's or letters past U+FFFF. */
export const folded = (text: string) => `
  CASE WHEN strlen(${text}) = length(${text}) THEN lower(${text})
  ELSE array_to_string(list_transform(string_split(${text}, ''), lambda letter:
    CASE WHEN letter IN ('ı', 'İ') OR unicode(letter) > 65535 THEN letter ELSE lower(upper(letter)) END
  ), '') END`;

/** One of an event's own fields, which is a text or a list of them, as a list. */
export const valuesOfJson = (json: string) => `
  CASE WHEN starts_with(${json}, '[') THEN json_extract_string(${json}, '$[*]')
  WHEN ${json} IS NOT NULL THEN [json_extract_string(${json}, '$')] END`;

export const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;

const NUMBERS = String.raw`
  CREATE MACRO memory.trimmed(text) AS regexp_replace(text, '^[\s\v\pZ\x{feff}]+|[\s\v\pZ\x{feff}]+$', '', 'g');
  CREATE MACRO memory.as_integer(text) AS CASE
    WHEN regexp_full_match(text, '[+-]?\d{1,40}') THEN TRY_CAST(text AS HUGEINT)
    WHEN regexp_full_match(text, '0x[\da-f]{1,32}', 'i') THEN TRY_CAST(lower(text) AS UBIGINT)::HUGEINT END;
  CREATE MACRO memory.as_decimal(text) AS CASE
    WHEN regexp_full_match(text, '[+-]?(?:\d{1,40}(?:\.\d{0,40})?|\.\d{1,40})(?:e[+-]?\d{1,3})?', 'i')
      THEN TRY_CAST(text AS DOUBLE)
    WHEN regexp_full_match(text, '0x[\da-f]{1,32}', 'i')
      THEN ('0x' || left(lpad(text[3:], 32, '0'), 16))::UBIGINT * pow(2, 64)
        + ('0x' || right(lpad(text[3:], 32, '0'), 16))::UBIGINT END;`;

/** `ipv6_digits` gives an address as 32 hexadecimal digits, which sort as addresses do. */
const ADDRESSES = String.raw`
  CREATE MACRO memory.group_digits(groups) AS coalesce(array_to_string(list_transform(
    list_filter(string_split(groups, ':'), lambda part: part <> ''),
    lambda part: CASE WHEN contains(part, '.')
      THEN array_to_string(list_transform(string_split(part, '.'), lambda octet: printf('%02x', octet::INTEGER)), '')
      ELSE lpad(part, 4, '0') END), ''), '');
  CREATE MACRO memory.filled_digits(head, tail, has_gap) AS
    CASE WHEN length(head || tail) = 32 AND NOT has_gap OR length(head || tail) < 32 AND has_gap
    THEN rpad(head, (32 - length(tail))::INTEGER, '0') || tail END;
  CREATE MACRO memory.plain_ipv6_digits(address) AS CASE WHEN regexp_full_match(address,
      '(?:(?:[\da-f]{1,4}:)+:?|::)(?:[\da-f]{1,4}:)*(?:[\da-f]{1,4}|${OCTET}(?:\.${OCTET}){3})|(?:[\da-f]{1,4}:)+:|::')
    THEN memory.filled_digits(memory.group_digits(split_part(address, '::', 1)),
      memory.group_digits(split_part(address, '::', 2)), contains(address, '::')) END;
  CREATE MACRO memory.ipv6_digits(text) AS memory.plain_ipv6_digits(
    regexp_replace(regexp_replace(lower(text), '%[\da-z]+$', ''), '^::(\d+\.)', '::ffff:\1'));`;

export const MACROS = NUMBERS + ADDRESSES;
