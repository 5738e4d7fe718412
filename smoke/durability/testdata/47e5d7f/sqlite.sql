PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE storefront_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO storefront_migrations VALUES(1);
CREATE TABLE storefront_catalogs (
    catalog  TEXT   NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL
);
INSERT INTO storefront_catalogs VALUES('mirlo',9);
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
INSERT INTO storefront_bookings VALUES('3NLP4MW4EB73LFAJBDWTSAFX4C','mirlo','patio','2027-04-01','2027-04-03','expired',1799064637012,3,NULL,'','{"catalog":"mirlo","listing":"patio","title":"Casa \"El Patio\" \u0026 jardín","place":"Los Sauces","checkIn":"2027-04-01","checkOut":"2027-04-03","guests":1,"quote":{"nights":2,"lines":[{"label":{"es":"2 noches","en":"2 nights"},"amount":299998},{"label":{"es":"Limpieza","en":"Cleaning"},"amount":45050},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":55208},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":10500}],"total":410756,"currency":"MXN","digits":2,"symbol":"$"}}');
INSERT INTO storefront_bookings VALUES('4AM2FR7PREM3RKMYTEDIFIOSMT','mirlo','patio','2027-03-01','2027-03-08','held',1801656637297,3,'633dd40aa67b8a56888f50ce8637bc75','979f90133b2642d5cb292b67965c4a44','{"catalog":"mirlo","listing":"patio","title":"Casa \"El Patio\" \u0026 jardín","place":"Los Sauces","checkIn":"2027-03-01","checkOut":"2027-03-08","guests":3,"quote":{"nights":7,"lines":[{"label":{"es":"7 noches","en":"7 nights"},"amount":1320071},{"label":{"es":"Descuento semanal (10%)","en":"Weekly discount (10%)"},"amount":-132007},{"label":{"es":"Limpieza","en":"Cleaning"},"amount":45050},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":197298},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":41582}],"total":1471994,"currency":"MXN","digits":2,"symbol":"$"}}');
INSERT INTO storefront_bookings VALUES('JS5GM2HRTRQA27NUYH3SU7UBTH','mirlo','763096862232013478','2027-01-08','2027-01-10','held',1801656637331,4,'47a00051cd3f79478f1509a516fd81a9','3ccc1553fba33b0180c2ac7a6dcc699d','{"catalog":"mirlo","listing":"763096862232013478","title":"Estudio del mercado","place":"Las Huertas","checkIn":"2027-01-08","checkOut":"2027-01-10","guests":1,"quote":{"nights":2,"lines":[{"label":{"es":"2 noches","en":"2 nights"},"amount":160000},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":25600},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":5600}],"total":191200,"currency":"MXN","digits":2,"symbol":"$"}}');
INSERT INTO storefront_bookings VALUES('JMFH55OSPUN7AQJHFDAANR77K5','mirlo','patio','2027-06-01','2027-06-29','confirmed',1801656637336,6,NULL,'','{"catalog":"mirlo","listing":"patio","title":"Casa \"El Patio\" \u0026 jardín","place":"Los Sauces","checkIn":"2027-06-01","checkOut":"2027-06-29","guests":4,"quote":{"nights":28,"lines":[{"label":{"es":"28 noches","en":"28 nights"},"amount":4199972},{"label":{"es":"Descuento mensual (22.5%)","en":"Monthly discount (22.5%)"},"amount":-944994},{"label":{"es":"Limpieza","en":"Cleaning"},"amount":45050},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":528004},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":113924}],"total":3941956,"currency":"MXN","digits":2,"symbol":"$"}}');
INSERT INTO storefront_bookings VALUES('RZXZEDXL4LHBZLOKCUH5ODOILB','mirlo','763096862232013478','2027-04-05','2027-04-08','cancelled',1799064637375,8,NULL,'','{"catalog":"mirlo","listing":"763096862232013478","title":"Estudio del mercado","place":"Las Huertas","checkIn":"2027-04-05","checkOut":"2027-04-08","guests":1,"quote":{"nights":3,"lines":[{"label":{"es":"3 noches","en":"3 nights"},"amount":240000},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":38400},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":8400}],"total":286800,"currency":"MXN","digits":2,"symbol":"$"}}');
INSERT INTO storefront_bookings VALUES('3V62XGVXDYDZ435KCVRKZUXPHH','mirlo','patio','2027-04-10','2027-04-12','held',1799064638459,9,NULL,'','{"catalog":"mirlo","listing":"patio","title":"Casa \"El Patio\" \u0026 jardín","place":"Los Sauces","checkIn":"2027-04-10","checkOut":"2027-04-12","guests":1,"quote":{"nights":2,"lines":[{"label":{"es":"2 noches","en":"2 nights"},"amount":299998},{"label":{"es":"Limpieza","en":"Cleaning"},"amount":45050},{"label":{"es":"IVA (16%)","en":"IVA (16%)"},"amount":55208},{"label":{"es":"ISH (3.5%)","en":"ISH (3.5%)"},"amount":10500}],"total":410756,"currency":"MXN","digits":2,"symbol":"$"}}');
CREATE TABLE storefront_nights (
    catalog TEXT NOT NULL,
    listing TEXT NOT NULL,
    night   TEXT NOT NULL,
    booking TEXT NOT NULL REFERENCES storefront_bookings (id) ON DELETE CASCADE,
    PRIMARY KEY (catalog, listing, night)
);
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-03-01','4AM2FR7PREM3RKMYTEDIFIOSMT');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-03-02','4AM2FR7PREM3RKMYTEDIFIOSMT');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-03-03','4AM2FR7PREM3RKMYTEDIFIOSMT');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-03-04','4AM2FR7PREM3RKMYTEDIFIOSMT');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-03-05','4AM2FR7PREM3RKMYTEDIFIOSMT');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-03-06','4AM2FR7PREM3RKMYTEDIFIOSMT');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-03-07','4AM2FR7PREM3RKMYTEDIFIOSMT');
INSERT INTO storefront_nights VALUES('mirlo','763096862232013478','2027-01-08','JS5GM2HRTRQA27NUYH3SU7UBTH');
INSERT INTO storefront_nights VALUES('mirlo','763096862232013478','2027-01-09','JS5GM2HRTRQA27NUYH3SU7UBTH');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-01','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-02','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-03','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-04','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-05','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-06','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-07','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-08','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-09','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-10','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-11','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-12','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-13','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-14','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-15','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-16','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-17','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-18','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-19','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-20','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-21','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-22','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-23','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-24','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-25','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-26','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-27','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-06-28','JMFH55OSPUN7AQJHFDAANR77K5');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-04-10','3V62XGVXDYDZ435KCVRKZUXPHH');
INSERT INTO storefront_nights VALUES('mirlo','patio','2027-04-11','3V62XGVXDYDZ435KCVRKZUXPHH');
CREATE INDEX storefront_bookings_by_expiry ON storefront_bookings (catalog, status, expires_at);
CREATE INDEX storefront_bookings_by_revision ON storefront_bookings (catalog, revision);
CREATE INDEX storefront_nights_by_booking ON storefront_nights (booking);
COMMIT;
