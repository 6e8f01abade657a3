import { testMutations } from '../test/mutation';

testMutations(2500, 2);
