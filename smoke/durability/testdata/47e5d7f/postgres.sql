CREATE TABLE storefront_bookings (
    id text NOT NULL,
    catalog text NOT NULL,
    listing text NOT NULL,
    check_in text NOT NULL,
    check_out text NOT NULL,
    status text NOT NULL,
    expires_at bigint NOT NULL,
    revision bigint NOT NULL,
    request_id text,
    arguments text NOT NULL,
    offer text NOT NULL
);
CREATE TABLE storefront_catalogs (
    catalog text NOT NULL,
    revision bigint NOT NULL
);
CREATE TABLE storefront_migrations (
    version integer NOT NULL
);
CREATE TABLE storefront_nights (
    catalog text NOT NULL,
    listing text NOT NULL,
    night text NOT NULL,
    booking text NOT NULL
);
INSERT INTO storefront_bookings VALUES
	('KLY3GWTOLQUJTGOQ7S5ZOL4GIN', 'mirlo', 'patio', '2027-04-01', '2027-04-03', 'expired', 1799064639916, 3, NULL, '', '{"catalog":"mirlo","listing":"patio","title":"Casa \"El Patio\" \u0026 jardín","place":"Los Sauces","checkIn":"2027-04-01","checkOut":"2027-04-03","guests":1,"quote":{"nights":2,"lines":[{"label":{"es":"2 noches","en":"2 nights"},"amount":299998},{"label":{"es":"Limpieza","en":"Cleaning"},"amount":45050},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":55208},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":10500}],"total":410756,"currency":"MXN","digits":2,"symbol":"$"}}'),
	('5NFBKGD34IVHXOSUJGDNKFRFAH', 'mirlo', 'patio', '2027-03-01', '2027-03-08', 'held', 1801656640181, 3, '633dd40aa67b8a56888f50ce8637bc75', '979f90133b2642d5cb292b67965c4a44', '{"catalog":"mirlo","listing":"patio","title":"Casa \"El Patio\" \u0026 jardín","place":"Los Sauces","checkIn":"2027-03-01","checkOut":"2027-03-08","guests":3,"quote":{"nights":7,"lines":[{"label":{"es":"7 noches","en":"7 nights"},"amount":1320071},{"label":{"es":"Descuento semanal (10%)","en":"Weekly discount (10%)"},"amount":-132007},{"label":{"es":"Limpieza","en":"Cleaning"},"amount":45050},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":197298},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":41582}],"total":1471994,"currency":"MXN","digits":2,"symbol":"$"}}'),
	('DKOFY7O263XT5LFOQVJCBPN7WJ', 'mirlo', '763096862232013478', '2027-01-08', '2027-01-10', 'held', 1801656640192, 4, '47a00051cd3f79478f1509a516fd81a9', '3ccc1553fba33b0180c2ac7a6dcc699d', '{"catalog":"mirlo","listing":"763096862232013478","title":"Estudio del mercado","place":"Las Huertas","checkIn":"2027-01-08","checkOut":"2027-01-10","guests":1,"quote":{"nights":2,"lines":[{"label":{"es":"2 noches","en":"2 nights"},"amount":160000},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":25600},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":5600}],"total":191200,"currency":"MXN","digits":2,"symbol":"$"}}'),
	('ULTWHBN2JGBU2X4QVES5GY3AML', 'mirlo', 'patio', '2027-06-01', '2027-06-29', 'confirmed', 1801656640218, 6, NULL, '', '{"catalog":"mirlo","listing":"patio","title":"Casa \"El Patio\" \u0026 jardín","place":"Los Sauces","checkIn":"2027-06-01","checkOut":"2027-06-29","guests":4,"quote":{"nights":28,"lines":[{"label":{"es":"28 noches","en":"28 nights"},"amount":4199972},{"label":{"es":"Descuento mensual (22.5%)","en":"Monthly discount (22.5%)"},"amount":-944994},{"label":{"es":"Limpieza","en":"Cleaning"},"amount":45050},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":528004},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":113924}],"total":3941956,"currency":"MXN","digits":2,"symbol":"$"}}'),
	('Y6SRWVG7OUWMKY4FHILXIJI4JY', 'mirlo', '763096862232013478', '2027-04-05', '2027-04-08', 'cancelled', 1799064640249, 8, NULL, '', '{"catalog":"mirlo","listing":"763096862232013478","title":"Estudio del mercado","place":"Las Huertas","checkIn":"2027-04-05","checkOut":"2027-04-08","guests":1,"quote":{"nights":3,"lines":[{"label":{"es":"3 noches","en":"3 nights"},"amount":240000},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":38400},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":8400}],"total":286800,"currency":"MXN","digits":2,"symbol":"$"}}'),
	('RGEL33EU63FRWZ3U3AU72ERP4M', 'mirlo', 'patio', '2027-04-10', '2027-04-12', 'held', 1799064641295, 9, NULL, '', '{"catalog":"mirlo","listing":"patio","title":"Casa \"El Patio\" \u0026 jardín","place":"Los Sauces","checkIn":"2027-04-10","checkOut":"2027-04-12","guests":1,"quote":{"nights":2,"lines":[{"label":{"es":"2 noches","en":"2 nights"},"amount":299998},{"label":{"es":"Limpieza","en":"Cleaning"},"amount":45050},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":55208},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":10500}],"total":410756,"currency":"MXN","digits":2,"symbol":"$"}}');
INSERT INTO storefront_catalogs VALUES
	('mirlo', 9);
INSERT INTO storefront_migrations VALUES
	(1);
INSERT INTO storefront_nights VALUES
	('mirlo', 'patio', '2027-03-01', '5NFBKGD34IVHXOSUJGDNKFRFAH'),
	('mirlo', 'patio', '2027-03-02', '5NFBKGD34IVHXOSUJGDNKFRFAH'),
	('mirlo', 'patio', '2027-03-03', '5NFBKGD34IVHXOSUJGDNKFRFAH'),
	('mirlo', 'patio', '2027-03-04', '5NFBKGD34IVHXOSUJGDNKFRFAH'),
	('mirlo', 'patio', '2027-03-05', '5NFBKGD34IVHXOSUJGDNKFRFAH'),
	('mirlo', 'patio', '2027-03-06', '5NFBKGD34IVHXOSUJGDNKFRFAH'),
	('mirlo', 'patio', '2027-03-07', '5NFBKGD34IVHXOSUJGDNKFRFAH'),
	('mirlo', '763096862232013478', '2027-01-08', 'DKOFY7O263XT5LFOQVJCBPN7WJ'),
	('mirlo', '763096862232013478', '2027-01-09', 'DKOFY7O263XT5LFOQVJCBPN7WJ'),
	('mirlo', 'patio', '2027-06-01', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-02', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-03', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-04', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-05', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-06', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-07', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-08', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-09', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-10', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-11', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-12', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-13', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-14', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-15', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-16', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-17', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-18', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-19', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-20', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-21', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-22', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-23', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-24', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-25', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-26', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-27', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-06-28', 'ULTWHBN2JGBU2X4QVES5GY3AML'),
	('mirlo', 'patio', '2027-04-10', 'RGEL33EU63FRWZ3U3AU72ERP4M'),
	('mirlo', 'patio', '2027-04-11', 'RGEL33EU63FRWZ3U3AU72ERP4M');
ALTER TABLE ONLY storefront_bookings
    ADD CONSTRAINT storefront_bookings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY storefront_bookings
    ADD CONSTRAINT storefront_bookings_request_id_catalog_key UNIQUE (request_id, catalog);
ALTER TABLE ONLY storefront_catalogs
    ADD CONSTRAINT storefront_catalogs_pkey PRIMARY KEY (catalog);
ALTER TABLE ONLY storefront_migrations
    ADD CONSTRAINT storefront_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY storefront_nights
    ADD CONSTRAINT storefront_nights_pkey PRIMARY KEY (catalog, listing, night);
CREATE INDEX storefront_bookings_by_expiry ON storefront_bookings USING btree (catalog, status, expires_at);
CREATE INDEX storefront_bookings_by_revision ON storefront_bookings USING btree (catalog, revision);
CREATE INDEX storefront_nights_by_booking ON storefront_nights USING btree (booking);
ALTER TABLE ONLY storefront_nights
    ADD CONSTRAINT storefront_nights_booking_fkey FOREIGN KEY (booking) REFERENCES storefront_bookings(id) ON DELETE CASCADE;
