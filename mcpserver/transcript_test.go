package mcpserver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// TestTranscripts sends raw JSON-RPC and compares what comes back with testdata/transcripts. In
// each archive, a request is followed by its answer. A request named "stdio" is a whole session;
// one named "http" is a POST, with any headers after the name, as Name:value.
func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/transcripts/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no transcripts", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			saved, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			r, played := newRig(t), &txtar.Archive{Comment: saved.Comment}
			for _, request := range saved.Files {
				if !strings.HasPrefix(request.Name, "answer") {
					played.Files = append(played.Files, request, r.play(request))
				}
			}
			if *update {
				if err := os.WriteFile(path, txtar.Format(played), 0o644); err != nil {
					t.Fatal(err)
				}
				return
			}
			want(t, "if the change is meant, run go test . -update", string(txtar.Format(played)), string(txtar.Format(saved)))
		})
	}
}

var randomID = regexp.MustCompile(`\b[A-Z2-7]{26}\b`)

func (r *rig) play(request txtar.File) txtar.File {
	name, out := "answer", new(bytes.Buffer)
	if fields := strings.Fields(strings.ReplaceAll(request.Name, ":", " ")); fields[0] == "http" {
		w := r.send(http.MethodPost, testBaseURL+"/mcp", string(request.Data), fields[1:]...)
		name, out = fmt.Sprint("answer ", w.Code), w.Body
	} else if err := r.ServeStdio(r.Context(), bytes.NewReader(request.Data), out); err != nil {
		r.Fatal(err)
	}

	var answers []string
	for line := range bytes.Lines(out.Bytes()) {
		var answer any
		if err := json.Unmarshal(line, &answer); err != nil {
			r.Fatalf("%v in %s", err, line)
		}
		sorted, _ := json.Marshal(answer) // by key
		answers = append(answers, randomID.ReplaceAllString(string(sorted), "RANDOM"))
	}
	slices.Sort(answers) // calls are answered in any order
	return txtar.File{Name: name, Data: []byte(strings.Join(answers, "\n"))}
}
