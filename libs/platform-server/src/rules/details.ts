import type { Schemas } from '@parapet/api-contract';
import { techniquesOf } from '@parapet/detection/attack/techniques';
import { parseRules } from '@parapet/detection/sigma/parse';
import { piecesOf } from '@parapet/detection/sigma/pieces';
import { versionOf } from '../versions';
import { describeRule, refOf } from './describe';
import type { Entry } from './rule-book';
import { summariesOf, type Standing, type Summary } from './summaries';

/** A rule's own document in the text of its file. For a file that was refused, all of it. */
export function documentOf({ id, rule, own }: Entry, file: string | undefined) {
  const text = file?.replace(/\r\n?/g, '\n');
  const pieces = text === undefined || (!rule && !own) ? [] : piecesOf(text);
  if (pieces.length < 2) return text;
  // Those that state the id come first, since a file may hold thousands.
  const likely = pieces.filter((piece) => piece.text.includes(id));
  return [...likely, ...pieces]
    .find((piece) => parseRules(piece.text, '').rules[0]?.id === id)
    ?.text.replace(/^---[ \t]*\n/, '');
}

/** `fileText` is what `documentOf` gives. */
export function ruleDetails(standing: Standing, entry: Entry, fileText: string | undefined) {
  const { id, rule, own } = entry;
  const { book } = standing;
  const text = own?.text ?? fileText;
  const steps = rule?.correlation?.steps ?? [];
  return {
    summary: summariesOf(standing).find((row) => row.id === id) as Summary,
    rule: rule && describeRule(rule),
    text,
    version: versionOf(text),
    techniques: techniquesOf(rule?.tags ?? []).map(({ id, name = id, tactics }) => ({
      ...{ id, name, tactics },
      unversioned: true,
    })),
    reads: steps.flatMap((step) => book.entries.get(step.id)?.rule ?? []).map(refOf),
    readBy: book.loaded
      .filter((other) => other.correlation?.steps.some((s) => s.id === id))
      .map(refOf),
    ...(own && { editedBy: own.editedBy, editedAt: own.editedAt, fileText }),
    fileChanged: (own && fileText !== undefined && own.basis !== versionOf(fileText)) || undefined,
  } satisfies Schemas['RuleDetails'];
}
