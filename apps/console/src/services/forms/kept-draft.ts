import { isSame } from '@parapet/domain/edits/merge';
import { readDraft, writeDraft, type Draft } from './drafts';

type Values = Draft['values'];

const listeners = new Set<(key: string, values: Values) => void>();

/** One form's hold on a draft, which other tabs and later forms may share. */
export class KeptDraft {
  #written?: Values;

  constructor(private readonly key: string) {}

  read() {
    return readDraft(this.key);
  }

  write(draft: Draft) {
    this.#written = draft.values;
    writeDraft(this.key, draft);
  }

  /** Leaves alone what another tab has written since. */
  remove() {
    if (this.#written && isSame(this.read()?.values, this.#written))
      writeDraft(this.key, undefined);
    this.#written = undefined;
  }

  /** A save may end after its user has left and come back, to a new form with the same draft. */
  announceSaved(values: Values) {
    for (const listener of listeners) listener(this.key, values);
  }

  onSaved(hear: (values: Values) => void): () => void {
    const listener = (key: string, values: Values) => key === this.key && hear(values);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
}
