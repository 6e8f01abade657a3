import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { median } from '../console/rows';

export interface Cost {
  /** From starting the process to its end. */
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

export interface Options {
  /** Where its standard output goes. */
  output?: string;
}

/** Runs a program to its end. Only a Node process, through `node`, reports its CPU and memory. */
export function run(program: string, args: string[], { output = devNull }: Options = {}): Cost {
  const out = openSync(output, 'w');
  const started = performance.now();
  const ended = spawnSync(program, args, {
    stdio: ['ignore', out, 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const seconds = (performance.now() - started) / 1000;
  closeSync(out);
  // The public rules include some that are refused, which is exit 1.
  if (ended.status !== 0 && ended.status !== 1) {
    throw new Error(`${program} ${args.join(' ')} failed: ${ended.error?.message ?? ended.stderr}`);
  }
  const usage = JSON.parse(ended.output[3] || '{}') as NodeJS.ResourceUsage;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds, cpuSeconds, peakMegabytes: usage.maxRSS / 1024 };
}

export const node = (args: string[], options?: Options) =>
  run(process.execPath, ['--import', './tools/bench/detect/usage.mjs', ...args], options);

export const parapet = (args: string[], options?: Options) =>
  node(['dist/cli.js', ...args], options);

const ROUNDS = 3;

/** The rivals take turns, so that a slow minute of the machine falls on all of them. */
export function inTurns<Name extends string>(rivals: Record<Name, () => Cost>) {
  const entries = Object.entries<() => Cost>(rivals);
  const rounds = Array.from({ length: ROUNDS }, () => entries.map(([, measure]) => measure()));
  const medians = entries.map(([name], index) => {
    const of = (figure: keyof Cost) => median(rounds.map((round) => round[index]?.[figure] ?? NaN));
    const cost = {
      seconds: of('seconds'),
      cpuSeconds: of('cpuSeconds'),
      peakMegabytes: of('peakMegabytes'),
    };
    return [name, cost];
  });
  return Object.fromEntries(medians) as Record<Name, Cost>;
}
