import { useState } from 'react';
import * as v from 'valibot';
import { useAuth } from '#services/account/account';
import { storedUserId } from '#services/session/stored-identity';
import { readStored, writeStored } from '#services/storage/storage';

const STORED_AS = 'drafts';
const KEPT_MS = 7 * 86_400_000;
const MOST_KEPT = 50;

const Values = v.record(v.string(), v.unknown());
const DraftShape = v.object({
  values: Values,
  /** What the user saw when they began. */
  begun: v.optional(v.object({ values: Values, version: v.optional(v.string()) })),
  attempt: v.optional(v.object({ request: v.string(), key: v.string() })),
});
const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ key: v.string(), keptAt: v.number(), draft: DraftShape })),
);

export type Draft = v.InferOutput<typeof DraftShape>;

/** What a full or blocked storage did not take. It lasts until a reload. */
let unstored: string | undefined;

/** The newest first. The browser's own clock ages them, since one browser meets many platforms. */
function readAll() {
  const stored = v.safeParse(Stored, unstored ?? readStored(STORED_AS));
  return stored.success ? stored.output.filter(({ keptAt }) => Date.now() - keptAt < KEPT_MS) : [];
}

export const readDraft = (key: string) => readAll().find((each) => each.key === key)?.draft;

/** Stores a draft, or removes it. */
export function writeDraft(key: string, draft: Draft | undefined): void {
  const others = readAll().filter((each) => each.key !== key);
  const all = draft ? [{ key, keptAt: Date.now(), draft }, ...others] : others;
  const text = JSON.stringify(all.slice(0, MOST_KEPT));
  writeStored(STORED_AS, text);
  unstored = readStored(STORED_AS) === text ? undefined : text;
}

/** Ties a draft's name to the user, and to the company that they began it for. */
export function useDraftKey(name: string): string {
  const auth = useAuth();
  const [customer] = useState(() => new URLSearchParams(location.search).get('customer'));
  return JSON.stringify([storedUserId(auth), auth.companyGUID, auth.companyName, customer, name]);
}
