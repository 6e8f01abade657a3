import { randomUUID } from 'node:crypto';
import type { Rule } from '@parapet/detection/rule';
import { parseRules } from '@parapet/detection/sigma/parse';
import { piecesOf, type Piece } from '@parapet/detection/sigma/pieces';
import { quoted } from '@parapet/detection/sigma/rule-error';
import { yamlDocuments } from '@parapet/detection/sigma/yaml';
import { refuse } from '../causes';
import { faultIn, inPlace, tidied, type Fault } from './faults';
import type { OwnRule } from './own-rule';
import type { RuleBook } from './rule-book';

const MOST_DOCUMENTS = 20;
const LONGEST_ID = 100;

interface Document {
  text: string;
  /** As `inPlace` gives it. */
  placed: string;
  rule: Rule;
  statesId: boolean;
}

/** A text without faults: its rules, the one that it is about, and the book that would hold them. */
export interface Draft {
  own: OwnRule[];
  rule: Rule;
  book: RuleBook;
}

function readDocument(text: string, piece: Piece): Document | Fault {
  const placed = inPlace(text, piece);
  let fault: Fault | undefined;
  const { rules, filters } = parseRules(placed, '', ({ message, place }) => {
    fault ??= faultIn(placed, message, place);
  });
  const [rule, other] = rules;
  if (fault) return fault;
  if (filters.length > 0) {
    return faultIn(placed, 'it is a Sigma filter; import it under Exceptions', ['filter']);
  }
  if (!rule) return faultIn(placed, 'it is not a Sigma rule');
  if (other) return faultIn(placed, 'begin each further rule with a line of ---');
  if (rule.id.length > LONGEST_ID || /^\.\.?$/.test(rule.id)) {
    return faultIn(placed, `its id must be a name of at most ${LONGEST_ID} characters`, ['id']);
  }
  const statesId = yamlDocuments(placed).some(({ read }) => {
    const document = read();
    return document instanceof Map && Boolean(document.get('id'));
  });
  return { text: piece.text.replace(/^---[ \t]*\n/, ''), placed, rule, statesId };
}

/** Which document is the rule being edited. */
function editedAmong(documents: Document[], book: RuleBook, id: string) {
  const unnamed = documents.filter(({ statesId }) => !statesId);
  const title = book.entries.get(id)?.rule?.title;
  return (
    documents.find(({ rule }) => rule.id === id) ??
    unnamed.find(({ rule }) => rule.title === title) ??
    unnamed[0]
  );
}

/** Gives each document the id that it will keep. */
function identify(documents: Document[], book: RuleBook, editedId?: string): Fault[] {
  const edited = editedId === undefined ? undefined : editedAmong(documents, book, editedId);
  if (editedId !== undefined && !edited) {
    const message = `its id must stay ${editedId}, which alerts and exceptions name it by`;
    return [faultIn(documents[0]?.placed ?? '', message, ['id'])];
  }
  const titles = new Map<string, string>();
  return documents.flatMap((document) => {
    const { rule, text, statesId, placed } = document;
    const held = book.entries.get(rule.id);
    // The same text again is the same rule, so that sending it twice adds one.
    const isFree = !held || held.own?.text === text;
    const holder = titles.get(rule.id) ?? (isFree ? undefined : (held.rule?.title ?? held.id));
    if (document === edited) rule.id = editedId ?? rule.id;
    else if (holder !== undefined && !statesId) rule.id = randomUUID();
    else if (holder !== undefined) {
      const message = `the rule ${quoted(holder)} has this id; edit that rule, or take out the id`;
      return faultIn(placed, message, ['id']);
    }
    titles.set(rule.id, rule.title);
    return [];
  });
}

/** Reads what someone typed, as a new rule or in place of the one with `editedId`. */
export function readDraft(before: RuleBook, typed: string, editedId?: string): Draft | Fault[] {
  const text = tidied(typed);
  const pieces = piecesOf(text);
  if (pieces.length > MOST_DOCUMENTS) {
    return [faultIn(text, `it holds more than ${MOST_DOCUMENTS} rules; load those from a file`, 0)];
  }
  const read = pieces.map((piece) => readDocument(text, piece));
  const documents = read.filter((each) => 'rule' in each);
  const unread = read.filter((each) => 'message' in each);
  const faults = unread.length > 0 ? unread : identify(documents, before, editedId);
  if (faults.length > 0) return faults;

  const own = documents.map(({ rule, text }) => ({
    id: rule.id,
    text,
    rule,
    editedBy: '',
    editedAt: 0,
  }));
  const book = before.with(own);
  const unlinked = documents.flatMap(({ rule, placed }) => {
    const reason = book.get(rule.id).refusal?.replace(`Rule ${quoted(rule.title)}: `, '');
    return reason ? faultIn(placed, reason) : [];
  });
  if (unlinked.length > 0) return unlinked;
  const [broken] = book.refusedSince(before);
  if (broken)
    return [
      faultIn(documents[0]?.placed ?? '', `it would break another. ${broken.refusal}`, ['name']),
    ];

  const rules = own.flatMap(({ id }) => book.get(id).rule ?? []);
  const isRead = ({ id }: Rule) => rules.some((r) => r.correlation?.steps.some((s) => s.id === id));
  const rule = rules.find(({ id }) => id === editedId) ?? rules.findLast((each) => !isRead(each));
  return { own, rule: rule as Rule, book };
}

/** The draft, or else the 400 for its first fault. */
export function requireDraft(book: RuleBook, text: string, editedId?: string): Draft {
  const draft = readDraft(book, text, editedId);
  if (!Array.isArray(draft)) return draft;
  const [{ line, column, message }] = draft as [Fault];
  throw refuse(`Line ${line}, column ${column}: ${message}`, { reason: 'badRule' });
}
