import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { baseScenario } from './base';
import { refuse, ScenarioError } from './error';
import type { ScenarioFile } from './file';
import { extend } from './merge';
import { didYouMean, scenarioMistakes } from './mistakes';
import { readWithRecording } from './recording';
import type { Scenario, ScenarioSource } from './types';

export interface ScenarioInfo {
  name: string;
  description: string;
  source: 'shipped' | 'user';
  /** What is wrong with the file as last saved. An earlier good version may still be running. */
  error?: string;
}

// Editors keep lock and swap files beside the real one, under names that start with a dot.
export const isScenarioFile = (name: string) => /^[^.].*(?<!\.schema)\.(ya?ml|json)$/i.test(name);
const nameOf = (file: string) => basename(file, extname(file)).normalize();

function filesIn(folder: string): [name: string, file: string][] {
  if (!existsSync(folder)) throw new ScenarioError(`There is no folder ${folder}.`);
  const names = readdirSync(folder).filter(isScenarioFile).sort();
  return names.map((name) => [nameOf(name), join(folder, name)]);
}

/** The shipped scenarios and the user's, read on first use. A user's hides a shipped namesake. */
export class ScenarioLibrary {
  readonly #shipped: Map<string, string>;
  #user = new Map<string, string>();
  readonly #resolved = new Map<string, Scenario>();
  readonly #lastGood = new Map<string, Scenario>();
  readonly #errors = new Map<string, string>();

  constructor(
    shippedFolder: string,
    private readonly folder?: string,
    private readonly extraFile?: string,
  ) {
    this.#shipped = new Map(filesIn(shippedFolder));
    this.rescan();
  }

  /** Forgets what was read, so that the next use sees the files as they are now. */
  rescan() {
    this.#user = new Map(this.folder === undefined ? [] : filesIn(resolve(this.folder)));
    if (this.extraFile) this.#user.set(nameOf(this.extraFile), resolve(this.extraFile));
    this.#resolved.clear();
    this.#errors.clear();
  }

  has(name: string) {
    return this.#user.has(name.normalize()) || this.#shipped.has(name.normalize());
  }

  /** By name, or by the path of the one extra file. A broken file gives its last good version. */
  get(nameOrFile: string): Scenario {
    const name = nameOrFile === this.extraFile ? nameOf(nameOrFile) : nameOrFile.normalize();
    const file = this.#user.get(name) ?? this.#shipped.get(name);
    if (!file) throw new ScenarioError(this.#unknown(name));
    return this.#load(file, []);
  }

  inline(source: unknown): Scenario {
    refuse(scenarioMistakes(source));
    const checked = source as ScenarioSource;
    // A caller of the control API must not make the mock read files.
    if ('replay' in checked) throw new ScenarioError('replay works only in a scenario file.');
    return extend(this.get(checked.extends ?? 'default'), checked, '(inline)');
  }

  list(only?: 'user'): ScenarioInfo[] {
    const files = new Map([...(only ? [] : this.#shipped), ...this.#user]);
    return [...files].map(([name, file]) => {
      const source = this.#user.has(name) ? 'user' : 'shipped';
      try {
        const { description } = this.#load(file, []);
        return { name, description, source, error: this.#errors.get(file) };
      } catch (error) {
        return { name, description: '', source, error: (error as Error).message };
      }
    });
  }

  #unknown(name: string) {
    const names = [...this.#shipped.keys(), ...this.#user.keys()];
    return `There is no scenario "${name}".${didYouMean(name, names)}`;
  }

  #load(file: string, children: string[]): Scenario {
    let scenario = this.#resolved.get(file);
    if (scenario) return scenario;
    try {
      // The shipped files are checked by their own test, which spares each start the schema.
      const read = readWithRecording(file, this.#shipped.get(nameOf(file)) === file);
      scenario = extend(this.#parent(file, read, children), read.source, nameOf(file));
      this.#lastGood.set(file, scenario);
    } catch (error) {
      scenario = this.#lastGood.get(file);
      if (!scenario) throw error;
      this.#errors.set(file, (error as Error).message);
    }
    this.#resolved.set(file, scenario);
    return scenario;
  }

  #parent(file: string, { source, locate }: ScenarioFile, children: string[]): Scenario {
    if (file === this.#shipped.get('default')) return baseScenario;
    const name = (source.extends ?? 'default').normalize();
    const wrong = (problem: string) => new ScenarioError(`${locate(['extends'])}: ${problem}`);
    // A user's file may extend the shipped scenario that it hides.
    const parent =
      name === nameOf(file) || this.#shipped.get(nameOf(file)) === file
        ? (this.#shipped.get(name) ?? file)
        : (this.#user.get(name) ?? this.#shipped.get(name));
    if (!parent) throw wrong(`extends: ${this.#unknown(name)}`);

    const chain = [...children, file];
    if (chain.includes(parent)) {
      throw wrong(`extends goes round in a cycle: ${[...chain, parent].map(nameOf).join(' -> ')}.`);
    }
    return this.#load(parent, chain);
  }
}
