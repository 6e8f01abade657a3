import { isSame, mergeEdits } from '@parapet/domain/edits/merge';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import {
  attemptAt,
  isConflict,
  retryHeaders,
  type Attempt,
  type RetryHeaders,
} from '#services/api/retry-keys';
import { KeptDraft } from './kept-draft';

/** What the platform holds, for a form that replaces it. */
export interface Saved<Values> {
  values: Values;
  version: string | undefined;
  /** Fetches it again, after a conflict. */
  refresh: () => unknown;
  /** Words a value that a colleague chose. */
  nameOf?: (value: string) => string;
  /** In place of the usual merge, which takes each field whole. */
  merge?: typeof mergeEdits<Values>;
}

/** What a save sends besides its values. */
export interface Begun {
  version: string | undefined;
  headers: RetryHeaders;
}

export type EditNews =
  { kind: 'restored' | 'restoredSent' | 'conflict' } | { kind: 'merged'; overruled: unknown[] };

type Fields<Values extends FieldValues> = Pick<
  UseFormReturn<Values>,
  'getValues' | 'reset' | 'subscribe'
>;

/** One user's changes to a form: the state they began on, their draft, and its retry key. */
export class Edit<Values extends FieldValues> {
  #begun: { values: Values; version?: string };
  #unchanged: Values;
  #saved?: Saved<Values>;
  #attempt?: Attempt;
  #hasConflict = false;
  #draft?: KeptDraft;

  constructor(
    private readonly form: Fields<Values>,
    private readonly tell: (news: EditNews | undefined) => void,
  ) {
    this.#unchanged = this.#values;
    this.#begun = { values: this.#unchanged };
  }

  get #values() {
    return structuredClone(this.form.getValues());
  }

  /** Restores the draft with this key, and keeps it up to date until stopped. */
  keepDraft(key: string): () => void {
    this.#draft?.remove();
    this.#draft = new KeptDraft(key);
    const draft = this.#draft.read();
    if (draft?.begun && isSame(this.#values, this.#unchanged)) {
      this.#beginOn({ ...draft.begun, values: draft.begun.values as Values });
      this.form.reset(draft.values as Values, { keepDefaultValues: true });
      this.#attempt = draft.attempt;
      this.tell({ kind: draft.attempt ? 'restoredSent' : 'restored' });
    }
    this.#storeDraft();

    const stopHearing = this.#draft.onSaved((values) => {
      if (isSame(values, this.#values)) this.#finish(this.#values);
    });
    const restored = this.#values;
    const callback = () => this.#storeDraft();
    const unsubscribe = this.form.subscribe({ formState: { values: true }, callback });
    // Another tab ends the shared draft when it saves or discards, whatever was typed in this one.
    const storeIfEnded = () => {
      if (!this.#draft?.read() && !isSame(this.#values, restored)) this.#storeDraft();
    };
    addEventListener('pagehide', storeIfEnded);
    return () => {
      storeIfEnded();
      removeEventListener('pagehide', storeIfEnded);
      stopHearing();
      unsubscribe();
    };
  }

  /** An unchanged form shows what the platform holds. A changed one waits for its conflict. */
  follow(saved: Saved<Values> | undefined = this.#saved): void {
    this.#saved = saved;
    if (!saved) return;
    const latest = { values: saved.values, version: saved.version };
    if (isSame(latest, this.#begun)) return;
    const mine = this.#values;
    if (isSame(mine, this.#unchanged) || isSame(mine, latest.values)) this.#beginOn(latest);
    else if (this.#hasConflict) {
      const { merge = mergeEdits } = saved;
      const { merged, overruled } = merge(this.#begun.values, mine, latest.values);
      this.#beginOn(latest);
      this.form.reset(merged, { keepDefaultValues: true });
      this.tell({ kind: 'merged', overruled });
    }
    this.#storeDraft();
  }

  /** Resolves to false on a conflict that it has told of, and throws any other failure. */
  async save(send: (begun: Begun) => Promise<unknown>): Promise<boolean> {
    const values = this.#values;
    const { version } = this.#begun;
    const { key } = (this.#attempt = attemptAt([values, version], this.#attempt));
    this.#storeDraft();
    this.tell(undefined);
    try {
      await send({ version, headers: retryHeaders(key) });
    } catch (error) {
      if (!this.#saved || !isConflict(error)) throw error;
      this.#hasConflict = true;
      this.tell({ kind: 'conflict' });
      this.follow();
      void this.#saved.refresh();
      return false;
    }
    this.#finish(values);
    this.#draft?.announceSaved(values);
    return true;
  }

  discard(): void {
    this.#showUnchanged(this.#unchanged);
    this.#storeDraft();
    this.follow();
  }

  /** A form for something new is emptied. Any other keeps what was typed during the save. */
  #finish(values: Values) {
    if (this.#draft && !this.#saved) return this.discard();
    this.#showUnchanged(values, { keepValues: true });
    this.#storeDraft();
    this.follow();
  }

  #beginOn(state: { values: Values; version?: string }) {
    this.#begun = state;
    this.#showUnchanged(state.values);
  }

  #showUnchanged(values: Values, options?: { keepValues: true }) {
    this.#unchanged = values;
    this.#attempt = undefined;
    this.#hasConflict = false;
    this.form.reset(values, options);
    this.tell(undefined);
  }

  #storeDraft() {
    const values = this.#values;
    if (!isSame(values, this.#unchanged)) {
      return this.#draft?.write({ values, begun: this.#begun, attempt: this.#attempt });
    }
    // Whatever is typed next is a new intent, even in the same words.
    this.#attempt = undefined;
    this.#draft?.remove();
    this.tell(undefined);
  }
}
