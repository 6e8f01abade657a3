import { testAgreement } from './agreement';

testAgreement(200);
