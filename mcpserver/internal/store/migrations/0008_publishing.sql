-- The files that were uploaded at the desk, for as long as the draft or a version names their digest.
CREATE TABLE storefront_uploads (
    digest TEXT  NOT NULL PRIMARY KEY,
    data   BYTEA NOT NULL
);

-- What the manager is working on. There is at most one row.
CREATE TABLE storefront_draft (
    one      INTEGER NOT NULL PRIMARY KEY,
    revision BIGINT  NOT NULL,
    draft    TEXT    NOT NULL -- JSON
);

-- What has been published. The highest number is live.
CREATE TABLE storefront_versions (
    number  BIGINT NOT NULL PRIMARY KEY,
    version TEXT   NOT NULL -- JSON
);
