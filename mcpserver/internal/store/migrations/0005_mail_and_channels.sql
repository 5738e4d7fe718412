-- Until then, one process is sending the mail. Its due_at is the greatest number while it waits for the manager.
ALTER TABLE storefront_outbox ADD COLUMN leased_until BIGINT NOT NULL DEFAULT 0;
CREATE INDEX storefront_outbox_by_booking ON storefront_outbox (booking, reader, revision) WHERE done_at IS NULL;

-- The secret address of each listing's own calendar.
CREATE TABLE storefront_feed_keys (
    catalog TEXT NOT NULL,
    listing TEXT NOT NULL,
    secret  TEXT NOT NULL UNIQUE,
    read_at BIGINT, -- Unix milliseconds
    PRIMARY KEY (catalog, listing)
);

-- The channels' feeds that cannot be read.
CREATE TABLE storefront_feed_failures (
    catalog TEXT    NOT NULL,
    feed    TEXT    NOT NULL, -- a digest of its URL or path
    since   BIGINT  NOT NULL,
    told    BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (catalog, feed)
);
