import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { correlate, type Input } from '@parapet/detection/correlation/correlator';
import type { Rule } from '@parapet/detection/rule';
import type { ShownEvent } from './formats';

/** An event that a correlation reads, as a worker sends it. */
export interface CorrelatedEvent {
  /** Its own id, or else a hash of its content. */
  identity: string;
  isAnonymous: boolean;
  ts: number;
  time: string;
  record: string;
  inputs: Input[];
  /** The `ShownEvent`, as JSON. */
  json: string;
}

interface Held extends Pick<CorrelatedEvent, 'ts' | 'time' | 'record'> {
  id: string;
  file: string;
  position: number;
  length: number;
}

/** A file with no name, which only this user can open and which goes with the process. */
function openScratchFile() {
  const path = join(tmpdir(), `parapet-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  rmSync(path);
  return descriptor;
}

/**
 * Keeps what correlations read until the last file has ended, since any file may hold an earlier
 * event. The events' fields wait on disk: few of them are ever printed.
 */
export class CorrelatedEvents {
  readonly #matches = new Map<string, { event: Held; inputs: Input[] }>();
  readonly #equalsInFile = new Map<string, number>();
  #scratch: number | undefined;
  #size = 0;

  /** An event that two files hold counts once, as it does in a workspace. */
  add(file: string, events: CorrelatedEvent[]) {
    const texts = [];
    for (const { identity, isAnonymous, inputs, json, ...rest } of events) {
      const nth = isAnonymous ? (this.#equalsInFile.get(identity) ?? 0) + 1 : 0;
      if (isAnonymous) this.#equalsInFile.set(identity, nth);
      const id = `${rest.ts} ${identity} ${nth}`;
      if (this.#matches.has(id)) continue;
      const length = Buffer.byteLength(json);
      this.#matches.set(id, { event: { ...rest, id, file, position: this.#size, length }, inputs });
      this.#size += length;
      texts.push(json);
    }
    if (texts.length > 0) writeFileSync((this.#scratch ??= openScratchFile()), texts.join(''));
  }

  endFile() {
    this.#equalsInFile.clear();
  }

  /** Each burst with the event that completed it. The end of the logs closes every window. */
  *findings(rules: () => Rule[]) {
    if (this.#matches.size === 0) return;
    for (const { rule, at, reason, cited } of correlate(rules(), this.#matches.values())) {
      const last = cited.findLast(({ ts }) => ts <= at) as Held;
      const events = cited.map(({ time, file, record }) => ({ time, file, record }));
      yield { rule, file: last.file, event: this.#read(last), correlation: { reason, events } };
    }
  }

  close() {
    if (this.#scratch !== undefined) closeSync(this.#scratch);
  }

  #read({ position, length }: Held) {
    const bytes = Buffer.alloc(length);
    readSync(this.#scratch as number, bytes, { position });
    return JSON.parse(bytes.toString()) as ShownEvent;
  }
}
