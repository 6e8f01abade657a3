# Pages that the browser visits. They answer with HTML or a redirect, so they are no operations.
login:
  path: /saml/ssoLogin
  description: Signs the user in, in any way, sets both cookies, and redirects to `RelayState`.
  query:
    RelayState: The path to return to, with its query and hash. Refuse any other origin.
    reauth: '`true` asks for credentials again, even from a user who is signed in.'
    _t: Always 2. A platform may ignore it.
logout:
  path: /saml/ssoLogout
  description: >-
    Ends the session, clears both cookies, and redirects to the console's `/logout.html`. The
    console may ask twice.
  query:
    t: The reason, if there is one. Pass it on to `/logout.html`.
tokenCookie:
  name: parapet_token
  description: >-
    The session token, which the console sends as `x-session-token`. Set it with `Path=/`, and
    without `HttpOnly` or `Domain`. Browsers share cookies between ports, so if the console's
    address has one, the name ends in it: `parapet_token_8080`. Behind a proxy, that address is in
    `X-Forwarded-Host`.
sessionCookie:
  description: >-
    An HttpOnly cookie of any name. The console never reads it. It lets the platform refuse a token
    that a script has carried to another browser.
