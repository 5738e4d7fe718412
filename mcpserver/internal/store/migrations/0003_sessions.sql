-- Browsers that are signed in at the desk, or once were.
CREATE TABLE storefront_sessions (
    token      TEXT   NOT NULL PRIMARY KEY, -- a digest of the cookie and the desk's password
    expires_at BIGINT NOT NULL, -- Unix milliseconds
    data       TEXT   NOT NULL  -- base64
);
