import { basename } from 'node:path';
import type { Schemas } from '@parapet/api-contract';
import { Presets, SingleBar } from 'cli-progress';
import { printable } from './printable';

const STAGES = { reading: 'Reading', detecting: 'Running changed rules', moving: 'Moving' };

type Progress = Pick<Schemas['ImportProgress'], 'done' | 'total' | 'path'> & {
  stage: keyof typeof STAGES;
  events?: number;
};

/** Where stderr is no terminal, such as in a log file, a line now and then stands in for the bar. */
const LINE_EVERY_MS = 5000;

/** A progress bar on stderr, which is gone once it has stopped. */
export function progressBar() {
  const bar = new SingleBar(
    {
      format: '{stage} {bar} {percentage}% · {events} events{file}',
      barsize: 24,
      clearOnComplete: true,
      noTTYOutput: true,
      notTTYSchedule: LINE_EVERY_MS,
    },
    Presets.shades_classic,
  );
  // A run that ends at once needs no line.
  const showFrom = performance.now() + (process.stderr.isTTY ? 0 : LINE_EVERY_MS);
  return {
    update({ stage, done, total, events = 0, path = '' }: Progress) {
      if (performance.now() < showFrom) return;
      const words = {
        stage: STAGES[stage],
        events: (stage === 'reading' ? events : done).toLocaleString('en'),
        file: path && ` · ${printable(basename(path))}`,
      };
      if (!bar.isActive) bar.start(total, done, words);
      bar.setTotal(Math.max(1, total));
      bar.update(done, words);
    },
    stop: () => bar.stop(),
  };
}
