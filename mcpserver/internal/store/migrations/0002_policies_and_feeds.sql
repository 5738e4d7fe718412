-- The defaults describe the rows that schema 1 wrote, and that a replica still running it writes.
ALTER TABLE storefront_bookings ADD COLUMN policy TEXT NOT NULL DEFAULT 'exclusive';
ALTER TABLE storefront_bookings ADD COLUMN holder TEXT; -- a digest of its traveller's secret
ALTER TABLE storefront_bookings ADD COLUMN created BIGINT NOT NULL DEFAULT 0; -- the revision that added it
ALTER TABLE storefront_bookings ADD COLUMN paid BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE storefront_bookings SET paid = TRUE WHERE status = 'confirmed';
CREATE INDEX storefront_bookings_by_holder ON storefront_bookings (catalog, holder, created) WHERE holder IS NOT NULL;
CREATE INDEX storefront_bookings_by_age ON storefront_bookings (catalog, policy, created) WHERE status IN ('held', 'confirmed');

-- What each calendar feed said when it was last read.
CREATE TABLE storefront_feeds (
    feed    TEXT   NOT NULL PRIMARY KEY, -- a digest of its URL or path
    read_at BIGINT NOT NULL, -- Unix milliseconds
    reading TEXT   NOT NULL  -- JSON
);
