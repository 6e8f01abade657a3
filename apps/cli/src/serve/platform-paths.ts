/** What the platform answers: the API, the live channel and the sign-in pages. */
export const PLATFORM_PATHS = ['/ui', '/public', '/saml'];
