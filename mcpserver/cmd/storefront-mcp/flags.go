package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// sharedFlags apply to every command. A zero value leaves the default to the package that owns it.
type sharedFlags struct {
	Catalog  string   `group:"Catalog" placeholder:"FILE" help:"Your listings: CSV, TSV, XLSX or JSON."`
	Settings string   `group:"Catalog" placeholder:"FILE" help:"Name, taxes, time zone and other settings, as YAML or JSON."`
	Currency string   `group:"Catalog" placeholder:"CODE" help:"The currency of the prices, such as MXN."`
	Encoding string   `group:"Catalog" placeholder:"NAME" help:"The text encoding of the files, if it is not UTF-8, such as windows-1252."`
	Areas    string   `group:"Catalog" placeholder:"FILE" help:"GeoJSON outlines that give each listing its neighbourhood."`
	Places   []string `group:"Catalog" placeholder:"FILE" sep:";" help:"Landmarks, stations, nicknames, lines and parks: GeoJSON, or a table with a name and coordinates. May be repeated."`
	Calendar string   `group:"Catalog" placeholder:"FILE" help:"Availability and prices, one row for each listing and night."`

	Refresh    time.Duration `group:"Calendar feeds" placeholder:"15m" help:"How often feed URLs are fetched."`
	StaleAfter time.Duration `group:"Calendar feeds" placeholder:"1h" help:"How long a feed is trusted after it was last read."`

	Database      string        `group:"Bookings" placeholder:"PATH|URL" help:"A SQLite file or a postgres:// URL. The default is a file in your data folder."`
	Hold          time.Duration `group:"Bookings" placeholder:"15m" help:"How long a booking waits for its payment."`
	Keep          time.Duration `group:"Bookings" placeholder:"24h" help:"How long a confirmed simulated booking lasts."`
	CountBookings *bool         `group:"Bookings" help:"Let simulated bookings take their nights from everyone else. The default for the sample in demo and on stdio."`
	BookingRate   float64       `group:"Bookings" placeholder:"20" help:"New bookings a second, after a burst of 200. For real requests the default is one a minute."`

	Checkout     catalog.Checkout `group:"Real bookings" placeholder:"request" help:"How listings with no link of their own are booked: request or simulated. It overrides the settings."`
	AnswerWithin time.Duration    `group:"Real bookings" placeholder:"48h" help:"How long a request waits for your answer."`
	SMTP         string           `group:"Real bookings" name:"smtp" placeholder:"URL" help:"The mail server: smtp://user:password@host:port, or smtps://."`
	MailFrom     string           `group:"Real bookings" placeholder:"ADDRESS" help:"The sender of mail. The default is contact.email in the settings."`
	DeskPassword string           `group:"Real bookings" placeholder:"PASSWORD" help:"Opens /desk to whoever knows it: 12 characters or more."`

	PublicBaseURL string        `group:"Server" name:"public-base-url" env:"STOREFRONT_MCP_PUBLIC_BASE_URL,PUBLIC_BASE_URL" placeholder:"URL" help:"The address that links use. The default is RENDER_EXTERNAL_URL, or else localhost."`
	Stats         time.Duration `group:"Server" placeholder:"DURATION" help:"Log memory and goroutine counts this often."`

	demoKey string // opens a demo's desk; see [sharedFlags.rehearse]
}

// Validate is called by kong once the flags are read.
func (f *sharedFlags) Validate(parsed *kong.Context) error {
	for _, flag := range parsed.Model.Flags {
		if value := flag.Target; flag.Set && (value.CanInt() && value.Int() <= 0 || value.CanFloat() && !(value.Float() > 0)) {
			return fmt.Errorf("--%s must be above zero", flag.Name)
		}
	}
	if !slices.Contains([]catalog.Checkout{"", catalog.CheckoutRequest, catalog.CheckoutSimulated}, f.Checkout) {
		return errors.New("--checkout must be request or simulated")
	}
	if base := f.publicURL(); base != "" {
		u, err := url.Parse(base)
		if err != nil || u.Host == "" || u.User != nil || strings.ContainsAny(base, "?#") || u.Scheme != "https" && u.Scheme != "http" {
			return errors.New("PUBLIC_BASE_URL must be a plain address such as https://stays.example.org")
		}
		if strings.HasSuffix(strings.TrimRight(u.Path, "/"), "/mcp") {
			return errors.New("PUBLIC_BASE_URL is the server's address without the /mcp at its end")
		}
	}
	return nil
}

func (f *sharedFlags) publicURL() string {
	return strings.TrimSpace(cmp.Or(f.PublicBaseURL, renderURL()))
}

func renderURL() string { return os.Getenv("RENDER_EXTERNAL_URL") }

// An audience is who can reach a server.
type audience int

const (
	thisChat    audience = iota // stdio
	thisBrowser                 // demo
	anyone                      // http
)

// countsBookings is by default false wherever a pretend stay could hide a real listing, or any
// listing from a stranger.
func (f *sharedFlags) countsBookings(reach audience) bool {
	if f.CountBookings == nil {
		return f.usesSample() && reach != anyone
	}
	return *f.CountBookings
}

func (f *sharedFlags) feedOptions() ical.Options {
	return ical.Options{Refresh: f.Refresh, StaleAfter: f.StaleAfter}
}

func (f *sharedFlags) bookingOptions() booking.Options {
	return booking.Options{Hold: f.Hold, Keep: f.Keep, Rate: f.BookingRate, RequestRate: f.BookingRate, AnswerWithin: f.AnswerWithin}
}

// arguments returns the flags that were given, each as "--name=value", fit to be run from any folder.
func (f *sharedFlags) arguments() ([]string, error) {
	given := *f
	given.SMTP, given.MailFrom, given.DeskPassword = "", "", "" // stdio has no mail or desk, and two of these are secrets
	paths := []*string{&given.Catalog, &given.Settings, &given.Areas, &given.Calendar}
	given.Places = slices.Clone(f.Places)
	for i := range given.Places {
		paths = append(paths, &given.Places[i])
	}
	if !f.usesPostgres() && !strings.HasPrefix(given.Database, "~") {
		paths = append(paths, &given.Database)
	}
	for _, path := range paths {
		if *path == "" {
			continue
		}
		absolute, err := filepath.Abs(*path)
		if err != nil {
			return nil, err
		}
		*path = absolute
	}

	flags := new(cli)
	parser := newParser(flags)
	flags.Shared = given
	var arguments []string
	for _, flag := range parser.Model.Flags {
		if values, repeats := flag.Target.Interface().([]string); flag.Group != nil && repeats {
			for _, value := range values {
				arguments = append(arguments, "--"+flag.Name+"="+value)
			}
		} else if flag.Group != nil && !flag.Target.IsZero() {
			arguments = append(arguments, fmt.Sprintf("--%s=%v", flag.Name, reflect.Indirect(flag.Target).Interface()))
		}
	}
	return arguments, nil
}
