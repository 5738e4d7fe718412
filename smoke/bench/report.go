package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// report collects the rows of the Markdown tables.
type report struct {
	conditions              string
	targets, runs, features [][]string
	skipped                 []string
}

// A unit writes a figure.
type unit func(float64) string

// less adds a target of the form "so many times less than theirs".
func (r *report) less(measure, against string, u unit, ours, theirs, times float64) {
	ratio := theirs / ours
	// A round too short to register any CPU time has measured nothing.
	r.addTarget(measure, u(ours), against, u(theirs), number(ratio)+"× less", fmt.Sprintf("%g× less", times), ours > 0 && ratio >= times)
}

func (r *report) atLeast(measure, against string, u unit, ours, theirs, times float64) {
	r.addTarget(measure, u(ours), against, u(theirs), number(ours/theirs)+"×", fmt.Sprintf("at least %.2g×", times), ours >= times*theirs)
}

func (r *report) atMost(measure, against string, u unit, ours, theirs, times float64) {
	r.addTarget(measure, u(ours), against, u(theirs), number(ours/theirs)+"×", fmt.Sprintf("at most %g×", times), ours <= times*theirs)
}

func (r *report) addTarget(measure, ours, against, theirs, ratio, target string, met bool) {
	verdict := "**no**"
	if met {
		verdict = "yes"
	}
	r.targets = append(r.targets, []string{measure, ours, against + ": " + theirs, ratio, target, verdict})
}

// addRun adds a server's figures, each with its ratio to the first server's in the same race.
func (r *report) addRun(workload, server string, f, first figures) {
	cell := func(u unit, value, base float64) string {
		if f == first {
			return u(value)
		}
		return fmt.Sprintf("%s (%s×)", u(value), number(value/base))
	}
	if f != first {
		workload = ""
	}
	r.runs = append(r.runs, []string{
		workload, server, cell(span, f.cpu, first.cpu), cell(number, f.perSecond, first.perSecond),
		cell(span, f.p50, first.p50), cell(span, f.p99, first.p99), cell(megabytes, f.peakMB, first.peakMB),
	})
}

func (r *report) addFeature(title string, catalog int, cell string) {
	i := slices.IndexFunc(r.features, func(row []string) bool { return row[0] == title })
	if i < 0 {
		i = len(r.features)
		r.features = append(r.features, append([]string{title}, make([]string, len(catalogs))...))
	}
	r.features[i][1+catalog] = cell
}

func (r *report) addSkipped(why error) {
	if !slices.Contains(r.skipped, why.Error()) {
		r.skipped = append(r.skipped, why.Error())
	}
}

func (r *report) write(w io.Writer) {
	fmt.Fprintln(w, r.conditions)
	table(w, "Targets. CPU is the server's user and system time for one call, or one visit.",
		r.targets, "Measure", "Ours", "Against", "Ratio", "Target", "Met")
	table(w, "The runs behind them. In brackets, the ratio to the workload's first line.",
		r.runs, "Workload", "Server", "CPU", "A second", "Median latency", "p99 latency", "Peak memory")
	table(w, "Every feature, in one round each: the server's CPU a call, calls a second and latency; or, for what is done one at a time, how long it takes.",
		r.features, "Feature", "Sample", "Real listings", "Ten times those")
	for _, why := range r.skipped {
		fmt.Fprintf(w, "\nSome rows were %s.\n", why)
	}
}

func table(w io.Writer, caption string, rows [][]string, header ...string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(w, "\n%s\n\n| %s |\n|%s\n", caption, strings.Join(header, " | "), strings.Repeat("---|", len(header)))
	for _, row := range rows {
		fmt.Fprintf(w, "| %s |\n", strings.Join(row, " | "))
	}
}

// number keeps two or three digits of a small figure, and groups the thousands of a large one.
func number(n float64) string {
	switch {
	case n < 10:
		return strconv.FormatFloat(n, 'f', 2, 64)
	case n < 100:
		return strconv.FormatFloat(n, 'f', 1, 64)
	}
	digits := strconv.FormatFloat(n, 'f', 0, 64)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func span(microseconds float64) string {
	switch {
	case microseconds < 1e3:
		return number(microseconds) + " µs"
	case microseconds < 1e6:
		return number(microseconds/1e3) + " ms"
	}
	return number(microseconds/1e6) + " s"
}

func megabytes(n float64) string { return number(n) + " MB" }
