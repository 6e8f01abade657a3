import { resolve } from 'node:path';
import { getSeed } from '../seed';
import { baseScenario } from './base';
import { describeMistakes, refuse, ScenarioError } from './error';
import type { ScenarioFile } from './file';
import { nameOf, scanFolder, type PassedOver } from './folder';
import { didYouMean } from './hints';
import { extend } from './merge';
import { scenarioMistakes } from './mistakes';
import { newAlertMistakes } from './new-alerts';
import { readWithRecording } from './recording';
import type { Scenario, ScenarioSource } from './types';
import { scenarioWarnings } from './warnings/scenario';

export interface ScenarioInfo {
  name: string;
  description: string;
  source: 'shipped' | 'user';
  /** What is wrong with the file as last saved. An earlier good version may still be running. */
  error?: string;
  /** What in it, or in a scenario that it extends, does nothing. */
  warnings?: string[];
}

/** Lays a checked source over its parent, which decides what alerts there are to change. */
function derive(parent: Scenario, read: Partial<ScenarioFile>, name: string): Scenario {
  const { source = {}, locate, warnings = [] } = read;
  const scenario = extend(parent, source, name);
  // Every seed gives its alerts the same ids.
  const exists = (id: string) =>
    parent.objects.some((object) => object.kind === 'alert' && object.id === id) ||
    getSeed(1, scenario.size).alerts.has(id);
  refuse(newAlertMistakes(source.objects ?? [], exists), locate);
  return { ...scenario, warnings: [...warnings, ...parent.warnings] };
}

/** The shipped scenarios and the user's, read on first use. A user's hides a shipped namesake. */
export class ScenarioLibrary {
  readonly #shipped: Map<string, string>;
  #user = new Map<string, string>();
  #passedOver: PassedOver[] = [];
  readonly #resolved = new Map<string, Scenario>();
  readonly #lastGood = new Map<string, Scenario>();
  readonly #errors = new Map<string, string>();

  constructor(
    shippedFolder: string,
    private readonly folder?: string,
    private readonly extraFile?: string,
  ) {
    this.#shipped = scanFolder(shippedFolder).files;
    this.rescan();
  }

  /** Forgets what was read, so that the next use sees the files as they are now. */
  rescan() {
    const scan = this.folder === undefined ? undefined : scanFolder(resolve(this.folder));
    this.#user = scan?.files ?? new Map();
    this.#passedOver = scan?.passedOver ?? [];
    if (this.extraFile) this.#user.set(nameOf(this.extraFile), resolve(this.extraFile));
    this.#resolved.clear();
    this.#errors.clear();
  }

  /** About the user's files that were meant as scenarios and are not read. */
  get warnings() {
    return this.#passedOver.map(({ message }) => message);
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
    const warnings = describeMistakes(scenarioWarnings(checked));
    return derive(
      this.get(checked.extends ?? 'default'),
      { source: checked, warnings },
      '(inline)',
    );
  }

  list(only?: 'user'): ScenarioInfo[] {
    const files = new Map([...(only ? [] : this.#shipped), ...this.#user]);
    return [...files].map(([name, file]) => {
      const source = this.#user.has(name) ? 'user' : 'shipped';
      try {
        const { description, warnings } = this.#load(file, []);
        const error = this.#errors.get(file);
        return { name, description, source, error, ...(warnings.length > 0 && { warnings }) };
      } catch (error) {
        return { name, description: '', source, error: (error as Error).message };
      }
    });
  }

  #unknown(name: string) {
    const names = [...this.#shipped.keys(), ...this.#user.keys()];
    const misnamed = this.#passedOver.find((file) => file.name === name);
    const hint = misnamed ? ` ${misnamed.message}` : didYouMean(name, names);
    return `There is no scenario "${name}".${hint}`;
  }

  #load(file: string, children: string[]): Scenario {
    let scenario = this.#resolved.get(file);
    if (scenario) return scenario;
    try {
      // The shipped files are checked by their own test, which spares each start the schema.
      const read = readWithRecording(file, this.#shipped.get(nameOf(file)) === file);
      const name = nameOf(file);
      const namesakes = this.#passedOver.filter((each) => each.name === name);
      const warnings = [...namesakes.map(({ message }) => message), ...(read.warnings ?? [])];
      scenario = derive(this.#parent(file, read, children), { ...read, warnings }, name);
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
