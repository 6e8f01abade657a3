import { badRequest } from '@parapet/platform-server/errors';
import { LIMITS } from '../data/limits';
import { colleagueAccount, personalPart, type PersonalAccount } from '../data/scenarios/people';
import type { PersonSeed, Scenario } from '../data/scenarios/types';

/** What people need of the world that holds them. */
interface Home {
  scenario: Scenario;
}

/** Someone who can sign in to a world, with their own rights and preferences. */
export class Member<World extends Home> {
  readonly state = new Map<unknown, unknown>();
  account: PersonalAccount;

  constructor(
    readonly world: World,
    /** Absent for the scenario's own account. */
    private readonly seed?: PersonSeed,
  ) {
    this.account = this.startingAccount();
  }

  restart() {
    this.account = this.startingAccount();
    this.state.clear();
  }

  startingAccount() {
    const { account, people } = this.world.scenario;
    if (!this.seed) return personalPart(account);
    const listed = people.find(({ userName }) => userName === this.seed?.userName);
    return colleagueAccount(account, listed ?? this.seed);
  }
}

/** The scenario's account, its `people`, and those who joined later. */
export class People<World extends Home> {
  readonly first: Member<World>;
  #all: Member<World>[];

  constructor(private readonly world: World) {
    this.first = new Member(world);
    this.#all = [this.first];
    this.#admitListed();
  }

  all(): readonly Member<World>[] {
    return this.#all;
  }

  find(userName: string) {
    const wanted = userName.trim().toLowerCase();
    return this.#all.find(({ account }) => account.userName.toLowerCase() === wanted);
  }

  /** The person of that user name, who is added if the world does not know them yet. */
  admit(seed: PersonSeed) {
    const known = this.find(seed.userName);
    if (known) return known;
    if (this.#all.length >= LIMITS.people) {
      throw badRequest(`A world holds at most ${LIMITS.people} people.`);
    }
    const person = new Member(this.world, seed);
    this.#all.push(person);
    return person;
  }

  /** Whoever holds a session stays, since a reset keeps tokens valid. */
  restart(signedIn: Member<World>[]) {
    this.#all = this.#all.filter((person) => person === this.first || signedIn.includes(person));
    for (const person of this.#all) person.restart();
    this.#admitListed();
  }

  #admitListed() {
    const room = LIMITS.people - this.#all.length;
    for (const seed of this.world.scenario.people.slice(0, room)) this.admit(seed);
  }
}
