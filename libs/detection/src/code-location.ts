/** This library's source folder holds this file; in a build, it is the bundle that holds the parser. */
export const CODE_LOCATION = import.meta.url;
