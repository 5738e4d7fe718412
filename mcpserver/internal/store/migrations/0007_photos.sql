-- The photos uploaded at the desk, as JPEG.
CREATE TABLE storefront_photos (
    id    TEXT  NOT NULL PRIMARY KEY,
    small BYTEA NOT NULL, -- first, so that SQLite reaches it without reading the other
    large BYTEA NOT NULL
);

-- An emptied album keeps its row, which is how other replicas learn of it.
CREATE TABLE storefront_albums (
    catalog  TEXT   NOT NULL,
    listing  TEXT   NOT NULL,
    photos   TEXT   NOT NULL, -- their ids in order, with spaces between
    revision BIGINT NOT NULL,
    PRIMARY KEY (catalog, listing)
);

-- One row, on which changes to albums take turns.
CREATE TABLE storefront_album_revision (
    id       INTEGER NOT NULL PRIMARY KEY,
    revision BIGINT  NOT NULL
);
