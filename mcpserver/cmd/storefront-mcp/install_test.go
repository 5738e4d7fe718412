package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestInstall(t *testing.T) {
	t.Chdir(t.TempDir())
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("casas.csv", []byte("id,title,price\n1,Casa Azul,900\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	type entry struct {
		Args []string
		Env  map[string]string
	}
	const database = "postgres://ana:secret@127.0.0.1/stays"
	own := entry{Args: []string{"--catalog=" + filepath.Join(dir, "casas.csv"), "--currency=MXN"}}

	// Each step runs on the file that the one before left.
	for _, step := range []struct {
		name    string
		flags   sharedFlags
		want    entry
		refusal string
	}{
		{"a password stays out of the arguments", sharedFlags{Database: database}, entry{[]string{}, map[string]string{"STOREFRONT_MCP_DATABASE": database}}, ""},
		{"mail and desk secrets stay out of the file", sharedFlags{SMTP: "smtp://ana:secret@127.0.0.1", DeskPassword: "a long secret"}, entry{Args: []string{}}, ""},
		{"new flags replace the old", sharedFlags{Catalog: "casas.csv", Currency: "MXN"}, own, ""},
		{"a catalog that does not load changes nothing", sharedFlags{Catalog: "casas.csv"}, own, "currency"},
	} {
		err := (&installCmd{Config: "config.json"}).Run(t.Context(), &step.flags)
		if (err != nil) != (step.refusal != "") || err != nil && !strings.Contains(err.Error(), step.refusal) {
			t.Fatalf("%s: got %v, want %q", step.name, err, step.refusal)
		}
		text, err := os.ReadFile("config.json")
		if err != nil {
			t.Fatal(err)
		}
		var config struct{ MCPServers map[string]entry }
		if err := json.Unmarshal(text, &config); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(map[string]entry{"storefront-mcp": step.want}, config.MCPServers); diff != "" {
			t.Errorf("%s: %s", step.name, diff)
		}
	}
}

func TestInstallRepeatsEachPlacesFile(t *testing.T) {
	t.Chdir(t.TempDir())
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	got, err := (&sharedFlags{Places: []string{"sitios.csv", "metro, bus.geojson"}}).arguments()
	want := []string{"--places=" + filepath.Join(dir, "sitios.csv"), "--places=" + filepath.Join(dir, "metro, bus.geojson")}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}
