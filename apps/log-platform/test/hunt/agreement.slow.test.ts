import { testAgreement } from './agreement';

testAgreement(1500);
