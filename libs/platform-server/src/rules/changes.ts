import { refuse } from '../causes';
import { describeChanges } from '../changes';
import { notFound } from '../errors';
import { requireVersion, versionOf } from '../versions';
import { requireDraft, type Draft } from './draft';
import type { OwnRule } from './own-rule';
import type { RuleBook } from './rule-book';

const MOST_OWN_RULES = 2000;

interface Editor {
  editedBy: string;
  editedAt: number;
}

/** What a platform stores for one request, all of it or none. */
export interface RuleChange {
  saved?: OwnRule[];
  removed?: string;
  switched?: { ids: string[]; enabled: boolean };
  audit: { action: string; target: string; detail?: string }[];
}

const titleOf = (book: RuleBook, id: string) => book.get(id).rule?.title ?? id;

function additions(before: RuleBook, draft: Draft, editor: Editor, editedId?: string) {
  const saved = draft.own
    .filter(({ id }) => id !== editedId && !before.entries.has(id))
    .map((own) => ({ ...own, ...editor }));
  if (saved.length > 0 && draft.book.shelf.own.length > MOST_OWN_RULES) {
    const message = `There is no room for another rule of your own: the limit is ${MOST_OWN_RULES}.`;
    throw refuse(message, { reason: 'full', limit: MOST_OWN_RULES });
  }
  const audit = saved.map(({ id, text }) => ({
    action: 'Added a rule',
    target: titleOf(draft.book, id),
    detail: text,
  }));
  return { saved, audit };
}

export function addRule(book: RuleBook, text: string, editor: Editor) {
  const draft = requireDraft(book, text);
  return { ...additions(book, draft, editor), id: draft.rule.id } satisfies RuleChange & {
    id: string;
  };
}

export function saveRule(
  book: RuleBook,
  edit: { id: string; text: string; version?: string; fileText: string | undefined },
  editor: Editor,
): RuleChange {
  const { id, fileText } = edit;
  const { own, rule } = book.get(id);
  if (!own && !rule) {
    throw refuse('That file was refused. Add its text as a new rule.', { reason: 'refusedFile' });
  }
  const before = own?.text ?? fileText;
  // A repeated save, whose first answer was lost, is no conflict.
  if (edit.text !== before) requireVersion(edit.version, before, 'The rule');
  const draft = requireDraft(book, edit.text, id);
  const added = additions(book, draft, editor, id);
  const edited = draft.own.find((each) => each.id === id) as OwnRule;
  const basis = fileText === undefined ? undefined : versionOf(fileText);
  if (edited.text === before && (!own || own.basis === basis)) return added;
  const lines = (text = '') =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
  const detail = describeChanges({ lines: [lines(before), lines(edited.text)] });
  return {
    saved: [...added.saved, { ...edited, ...editor, basis }],
    audit: [...added.audit, { action: 'Changed a rule', target: draft.rule.title, detail }],
  };
}

/** The audit log keeps the text, so that nothing anyone wrote is gone for good. */
export function removeRule(book: RuleBook, id: string, version: string | undefined): RuleChange {
  const { own, file } = book.get(id);
  if (!own) throw notFound('rule of your own', id);
  requireVersion(version, own.text, 'The rule');
  const [broken] = book.with([], id).refusedSince(book);
  if (broken && broken.id !== id) {
    const value = titleOf(book, broken.id);
    throw refuse(`The correlation "${value}" reads this rule. Change that first.`, {
      reason: 'inUse',
      value,
    });
  }
  const action = file ? 'Restored a rule from its file' : 'Removed a rule';
  // A rule that is added later under this id must not start out off.
  const switched = file ? undefined : { ids: [id], enabled: true };
  return {
    removed: id,
    switched,
    audit: [{ action, target: titleOf(book, id), detail: own.text }],
  };
}

export function switchRules(
  book: RuleBook,
  asked: { ids: string[]; enabled: boolean },
): RuleChange {
  const { enabled } = asked;
  const ids = [...new Set(asked.ids)].filter(
    (id) => !book.get(id).refusal && book.isOn(id) !== enabled,
  );
  if (ids.length === 0) return { audit: [] };
  const titles = ids.map((id) => titleOf(book, id));
  const action = `Turned ${ids.length > 1 ? 'rules' : 'a rule'} ${enabled ? 'on' : 'off'}`;
  const change = describeChanges({ enabled: [!enabled, enabled] });
  const entry =
    ids.length > 1
      ? { action, target: `${ids.length} rules`, detail: `${change} · ${titles.join('; ')}` }
      : { action, target: titles.join(), detail: change };
  return { switched: { ids, enabled }, audit: [entry] };
}
