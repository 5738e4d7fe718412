-- Catalogs that state no id, and what each is known by.
CREATE TABLE storefront_unnamed (
    catalog TEXT NOT NULL PRIMARY KEY, -- the id that it was given
    traits  TEXT NOT NULL -- JSON: digests of its file's path, its name and some of its listings
);
