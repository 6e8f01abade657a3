import { appendFileSync, rmSync } from 'node:fs';
import { parapet } from '../detect/measure';
import { companyEvents } from './company-events';

const [PER_FILE, PER_WRITE] = [500_000, 10_000];

/** Through `parapet import`, a file at a time so that little disk is needed. */
export function fillWorkspace(workspace: string, events: number) {
  const next = companyEvents();
  for (let done = 0; done < events; done += PER_FILE) {
    const file = `${workspace}-${done}.json`;
    for (let written = 0; written < Math.min(PER_FILE, events - done); written += PER_WRITE) {
      appendFileSync(file, Array.from({ length: PER_WRITE }, next).join(''));
    }
    parapet(['import', file, '--workspace', workspace]);
    rmSync(file);
  }
}
