package ical

// problem is an error that is safe to show: it quotes nothing from a feed or its URL. Errors
// from other packages often do, so they are replaced and never wrapped.
type problem string

func (p problem) Error() string { return string(p) }

// Problems with a whole feed.
const (
	errNotCalendar problem = "it is not an iCalendar file; use the calendar's export link or an .ics file"
	errWebPage     problem = "it is a web page, not a calendar; copy the calendar's export link again"
	errEmpty       problem = "it is empty; export the calendar again"
	errCutShort    problem = "it ends before END:VCALENDAR, so events may be missing; export the calendar again"
	errMalformed   problem = "its BEGIN and END lines do not match; export the calendar again"

	errNoFile       problem = "the file does not exist; a relative path starts from the catalog's folder, and a URL starts with https://"
	errUnreadable   problem = "the file cannot be read; check that it is a file, and its permissions"
	errFileTooLarge problem = "the file is above the limit of 16 MiB"

	errBadURL        problem = "the URL is malformed; copy it again"
	errNotHTTPS      problem = "it must be served over https, as must any page that it redirects to"
	errNotPublic     problem = "its host is not at a public address; save the calendar as a file instead"
	errLeftDomain    problem = "it redirects to another domain; put the final URL in the catalog"
	errRedirectLoop  problem = "it redirects more than 5 times"
	errTooLarge      problem = "it is above the limit of 2 MiB"
	errTooSlow       problem = "it did not arrive within 15 seconds"
	errUnknownHost   problem = "its host name was not found; check the URL and the network"
	errCertificate   problem = "its host's certificate is not valid"
	errFailedToFetch problem = "the connection failed"
)

// Problems with one event. Each completes "event 3 …".
const (
	errNoStart     problem = "has no start"
	errFreeBusy    problem = "is a free/busy summary, not an event"
	errBadLine     problem = "has a malformed or repeated line"
	errBadDate     problem = "has a date that cannot be read"
	errBadDuration problem = "has a duration that cannot be read"
	errBackwards   problem = "ends before it starts"
	errUnknownZone problem = "is in an unknown time zone"
	errBadRule     problem = "has a recurrence rule that cannot be followed"
	errTooOften    problem = "repeats more often than daily"
	errTooMuchWork problem = "is past the limit on a feed's recurrences"
)
