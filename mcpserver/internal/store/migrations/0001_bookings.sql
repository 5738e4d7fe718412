-- Every write locks its catalog's row and takes the next revision.
CREATE TABLE storefront_catalogs (
    catalog  TEXT   NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL
);

CREATE TABLE storefront_bookings (
    id         TEXT   NOT NULL PRIMARY KEY,
    catalog    TEXT   NOT NULL,
    listing    TEXT   NOT NULL,
    check_in   TEXT   NOT NULL,
    check_out  TEXT   NOT NULL,
    status     TEXT   NOT NULL,
    expires_at BIGINT NOT NULL, -- Unix milliseconds
    revision   BIGINT NOT NULL, -- of the last write to this row
    request_id TEXT,
    arguments  TEXT   NOT NULL,
    offer      TEXT   NOT NULL, -- JSON
    UNIQUE (request_id, catalog)
);
CREATE INDEX storefront_bookings_by_expiry ON storefront_bookings (catalog, status, expires_at);
CREATE INDEX storefront_bookings_by_revision ON storefront_bookings (catalog, revision);

-- The primary key is what forbids a double booking.
CREATE TABLE storefront_nights (
    catalog TEXT NOT NULL,
    listing TEXT NOT NULL,
    night   TEXT NOT NULL,
    booking TEXT NOT NULL REFERENCES storefront_bookings (id) ON DELETE CASCADE,
    PRIMARY KEY (catalog, listing, night)
);
CREATE INDEX storefront_nights_by_booking ON storefront_nights (booking);
