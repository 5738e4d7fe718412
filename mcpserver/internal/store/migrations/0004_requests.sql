-- A real booking is a row of storefront_bookings whose catalog is "real", a tab and the catalog's
-- id. Every statement of schema 1 names a catalog, so a replica that still runs it cannot read,
-- expire or purge one. Its nights are under the plain id, so that replica cannot take them either.
ALTER TABLE storefront_bookings ADD COLUMN guest_name TEXT NOT NULL DEFAULT '';
ALTER TABLE storefront_bookings ADD COLUMN guest_email TEXT NOT NULL DEFAULT '';
ALTER TABLE storefront_bookings ADD COLUMN guest_phone TEXT NOT NULL DEFAULT '';
ALTER TABLE storefront_bookings ADD COLUMN guest_message TEXT NOT NULL DEFAULT '';
ALTER TABLE storefront_bookings ADD COLUMN guest_lang TEXT NOT NULL DEFAULT '';
ALTER TABLE storefront_bookings ADD COLUMN note TEXT NOT NULL DEFAULT ''; -- the manager's
ALTER TABLE storefront_bookings ADD COLUMN search TEXT NOT NULL DEFAULT ''; -- what the desk finds it by
ALTER TABLE storefront_bookings ADD COLUMN secret TEXT; -- the key to the guest's page
ALTER TABLE storefront_bookings ADD COLUMN sent_at BIGINT; -- Unix milliseconds, as every time is
ALTER TABLE storefront_bookings ADD COLUMN remind_at BIGINT;
ALTER TABLE storefront_bookings ADD COLUMN erase_at BIGINT;

CREATE UNIQUE INDEX storefront_bookings_by_secret ON storefront_bookings (secret) WHERE secret IS NOT NULL;
CREATE INDEX storefront_bookings_to_remind ON storefront_bookings (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX storefront_bookings_to_erase ON storefront_bookings (erase_at) WHERE erase_at IS NOT NULL;
CREATE INDEX storefront_bookings_to_expire ON storefront_bookings (expires_at) WHERE status = 'requested';
CREATE INDEX storefront_bookings_by_stay ON storefront_bookings (catalog, status, listing, check_out, check_in, created)
    WHERE sent_at IS NOT NULL;
-- These two hold all that a search tests, so that it reads no row that it does not return.
CREATE INDEX storefront_bookings_by_serial ON storefront_bookings (catalog, created, status, listing, search, id)
    WHERE policy = 'request';
CREATE INDEX storefront_bookings_by_arrival ON storefront_bookings (catalog, check_in, created, check_out, status, listing, search, id)
    WHERE policy = 'request';

CREATE TABLE storefront_events (
    booking  TEXT    NOT NULL REFERENCES storefront_bookings (id),
    position INTEGER NOT NULL, -- in the booking's history, from 1
    kind     TEXT    NOT NULL,
    actor    TEXT    NOT NULL, -- guest, manager, or empty for the shop itself
    at       BIGINT  NOT NULL,
    note     TEXT    NOT NULL,
    PRIMARY KEY (booking, position)
);

-- Mail to be sent. A row holds no address and no text: it is worded when its turn comes.
CREATE TABLE storefront_outbox (
    id        TEXT    NOT NULL PRIMARY KEY, -- the same for the same mail, which is so queued once
    catalog   TEXT    NOT NULL, -- its plain id
    revision  BIGINT  NOT NULL, -- of the write that queued it
    kind      TEXT    NOT NULL,
    reader    TEXT    NOT NULL, -- guest or manager
    booking   TEXT    NOT NULL, -- empty if it is about none
    details   TEXT    NOT NULL, -- whatever else its kind needs
    queued_at BIGINT  NOT NULL,
    due_at    BIGINT  NOT NULL, -- of the next attempt
    attempts  INTEGER NOT NULL DEFAULT 0,
    problem   TEXT    NOT NULL DEFAULT '', -- why the last one failed
    done_at   BIGINT
);
CREATE INDEX storefront_outbox_by_turn ON storefront_outbox (catalog, due_at) WHERE done_at IS NULL;
