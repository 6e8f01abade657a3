import { testMutations } from '../test/mutation';

testMutations(60, 1);
