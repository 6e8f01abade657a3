import { testAgreement } from './agreement';

testAgreement(3000);
