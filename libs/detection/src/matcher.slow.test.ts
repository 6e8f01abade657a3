import { test } from 'vitest';
import { checkAgreement } from '../test/agreement';
import { checkMutatedRules } from '../test/mutation';

test('both matchers agree on generated rules and events', () => checkAgreement(1_500), 600_000);

test('mutated rule files never crash or hang', () => checkMutatedRules(20_000), 600_000);
