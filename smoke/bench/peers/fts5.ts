// The peer for search itself: native SQLite with FTS5, in memory, with no MCP or HTTP around it.
// Given a catalog, a file of requests and a time in milliseconds, it prints its answers and the mean
// time of a search. It ranks as the other peers do, by the words and then by quality, since bm25
// would have to score every match.
import { readFileSync } from "node:fs";
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { quality, readCatalog, wholePlaces } from "./listing.ts";
import type { SearchArguments } from "./tools.ts";

const [catalogFile = "", requestsFile = "", milliseconds = ""] = process.argv.slice(2);
const requests: SearchArguments[] = JSON.parse(readFileSync(requestsFile, "utf8"));
// Rows are numbered from the best, so the top three need no sort and end the scan.
const listings = readCatalog(catalogFile).listings.toSorted((a, b) => quality(b) - quality(a));

// Places are numbers, and the commonest amenities are bits, which beats a join or a text match.
const places = [...new Set(listings.map((listing) => listing.neighborhood))];
const labels = Map.groupBy(
  listings.flatMap((listing) => listing.amenities ?? []),
  (label) => label,
);
const commonest = [...labels].sort(([, a], [, b]) => b.length - a.length).slice(0, 63);
const bits = new Map(commonest.map(([label], i) => [label, 1n << BigInt(i)]));
const mask = (amenities: string[] = []) => amenities.reduce((all, label) => all | (bits.get(label) ?? 0n), 0n);
const cents = (amount: number) => BigInt(Math.round(amount * 100));

const db = new DatabaseSync(":memory:");
db.exec(`
  pragma page_size = 16384;
  create table listings (position integer primary key, place int, whole int, guests int, price int, amenities int, id text, title text);
  create virtual table words using fts5(text, content = '', detail = none, columnsize = 0, tokenize = 'unicode61 remove_diacritics 2');
  begin`);
const addListing = db.prepare("insert into listings values (?, ?, ?, ?, ?, ?, ?, ?)");
const addWords = db.prepare("insert into words (rowid, text) values (?, ?)");
for (const [
  i,
  { id, title, description = "", neighborhood, type, guests = 0, price, amenities },
] of listings.entries()) {
  const whole = Number(wholePlaces.includes(type));
  addListing.run(i, places.indexOf(neighborhood), whole, guests, cents(price), mask(amenities), id, title);
  addWords.run(i, `${title} ${description}`);
}
// The first two indexes cover a count, and are the fastest of the orders tried. The third finds a place's best.
db.exec(`
  create index count_in_place on listings (place, whole, guests, price, amenities);
  create index count_anywhere on listings (whole, guests, price, amenities);
  create index best_in_place on listings (place, position, whole, guests, price, amenities);
  insert into words (words) values ('optimize');
  commit;
  analyze`);
const mostGuests = listings.reduce((most, { guests = 0 }) => Math.max(most, guests), 0);
const partySizes = Array.from({ length: mostGuests + 1 }, (_, least) =>
  Array.from({ length: mostGuests + 1 - least }, (_, more) => least + more).join(),
);

const statements = new Map<string, StatementSync>();
function prepared(sql: string) {
  const statement = statements.get(sql) ?? db.prepare(sql);
  statements.set(sql, statement);
  return statement;
}

function search({ location, guests = 0, maxPrice, type, amenities, query }: SearchArguments) {
  const conditions = [type ? "whole = 1" : "whole in (0, 1)"];
  const values: SQLInputValue[] = [];
  const filter = (condition: string, value: bigint) => {
    conditions.push(condition);
    values.push(value);
  };
  if (location) filter("place = ?", BigInt(places.indexOf(location)));
  if (maxPrice) filter("price <= ?", cents(maxPrice));
  if (amenities) filter("~amenities & ? = 0", mask(amenities));
  const where = conditions.join(" and ");

  // Naming each size lets the index bound the price too, so a count visits little but its matches.
  const count = prepared(`select count(*) n from listings where ${where} and guests in (${partySizes[guests]})`);
  const matches = Number(count.get(...values)?.n);
  const best = (from: string, order: string, ...first: string[]) =>
    prepared(
      `select id, title, guests, price / 100.0 pricePerNight from ${from} ${where} and guests >= ${guests} order by ${order} limit 3`,
    ).all(...first, ...values);

  const cards = query
    ? best("words cross join listings on position = words.rowid where words match ? and", "words.rowid", query)
    : [];
  if (cards.length < Math.min(matches, 3)) {
    const others = best(`listings ${location ? "indexed by best_in_place" : "not indexed"} where`, "position");
    cards.push(...others.filter(({ id }) => !cards.some((card) => card.id === id)));
  }
  return { matches, listings: cards.slice(0, 3) };
}

const answers = requests.map(search);
for (const { sourceSQL } of statements.values()) {
  const plan = JSON.stringify(db.prepare(`explain query plan ${sourceSQL}`).all());
  const good = sourceSQL.includes("count(*)")
    ? /SEARCH listings USING COVERING INDEX count_/.test(plan)
    : !/TEMP B-TREE/.test(plan);
  if (!good) throw new Error(`a poor plan for ${sourceSQL}: ${plan}`);
}

function meanMicroseconds() {
  const began = performance.now();
  let searches = 0;
  for (; performance.now() - began < Number(milliseconds); searches += requests.length) requests.forEach(search);
  return ((performance.now() - began) * 1000) / searches;
}
meanMicroseconds(); // warms Node.js up
console.log(JSON.stringify({ microseconds: meanMicroseconds(), answers }));
