// The one bundle of declarations, which those of each import refer to.
export * from './client';
export * from './mock';
