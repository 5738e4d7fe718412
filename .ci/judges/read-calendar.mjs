// Prints as JSON the events of the iCalendar file on standard input, as ical.js understands them.
import { readFileSync } from "node:fs";
import ICAL from "ical.js";

const calendar = new ICAL.Component(ICAL.parse(readFileSync(0, "utf8")));
const events = calendar.getAllSubcomponents("vevent").map((component) => new ICAL.Event(component));
if (new Set(events.map((event) => event.uid)).size !== events.length) {
  throw new Error("two events share a UID");
}
const entries = events.map((event) => ({
  days: { from: event.startDate.toString(), to: event.endDate.toString() },
  stamp: event.component.getFirstPropertyValue("dtstamp").toString(),
  summary: event.summary,
  description: event.description,
  location: event.location,
}));
console.log(JSON.stringify(entries));
