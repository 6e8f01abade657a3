import type { Schemas } from '@parapet/api-contract';
import type { Filter } from '@parapet/detection/filter/filter';
import { fold } from '@parapet/detection/values/fold';
import { SEPARATOR } from '../../hunt/words';
import { anyOf, q, within, type Query } from '../query';
import { holding, lowered } from '../reach';
import { distinct } from '../subject';
import { readerOf } from './readers';

/** Text to look for indicators in: a quick form that holds all their needles, and an exact one. */
interface Text {
  rough: Query;
  plain: Query;
  /** Puts a spelling in the text's case. */
  spell: (spelling: string) => string;
  reach: (needles: string[]) => Filter;
}

/** All of an event's values. Their separator is a letter, which would join the words beside it. */
export const WHOLE_EVENT: Text = {
  rough: q`words`,
  plain: q`replace(words, ${SEPARATOR}, ' ')`,
  spell: fold,
  reach: holding,
};

const commandLine = q`lower("process.command_line")`;
export const COMMAND_LINE: Text = {
  rough: commandLine,
  plain: commandLine,
  spell: (lower) => lower,
  reach: (needles) => lowered('process.command_line', needles, 'anywhere'),
};

/** True of the events in whose text the whole indicator stands. */
export function standsIn({ rough, plain, spell, reach }: Text, indicator: Schemas['Indicator']) {
  const reader = readerOf(indicator);
  const spellings = reader.spellings(indicator.value).map(spell);
  const needles = distinct(spellings.map(reader.needle));
  const matches = anyOf(spellings.map((each) => reader.matches(q`found`, q`${each}`, plain)));
  // CASE, so that only the few texts that hold a needle are taken apart.
  return within(
    reach(needles),
    q`CASE WHEN ${anyOf(needles.map((needle) => q`contains(${rough}, ${needle})`))}
    THEN list_bool_or(list_transform(${reader.words(plain)}, lambda found: ${matches})) END`,
  );
}
