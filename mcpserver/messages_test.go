package mcpserver

import (
	"cmp"
	"encoding/json"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The messages serve every module, and are checked here, where the tools' names are known too.
const (
	projectRoot = ".."
	messageRoot = projectRoot + "/catalog/words/messages"
)

var (
	// notForTravellers matches the keys of what only a model, a manager or a developer reads.
	notForTravellers = regexp.MustCompile(`\.model$|^(text|args|check|demo|desk|outbox)\.`)
	// overrides matches the optional keys with which a language renames an entry of a data file,
	// or writes its own currency.
	overrides   = regexp.MustCompile(`^(money|amenity|place\.name)\.`)
	placeholder = regexp.MustCompile(`\{\w+\}`)
)

// readMessages returns each folder's messages by key, with their plural forms joined.
func readMessages(t *testing.T) map[string]map[string]string {
	t.Helper()
	folders := map[string]map[string]string{}
	paths, _ := filepath.Glob(messageRoot + "/*/*.json")
	for _, path := range paths {
		var file object
		if err := json.Unmarshal([]byte(readFile(t, path)), &file); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		folder := filepath.Base(filepath.Dir(path))
		if folders[folder] == nil {
			folders[folder] = map[string]string{}
		}
		for key, message := range file {
			if _, twice := folders[folder][key]; twice {
				t.Errorf("%s: another file has %s too", path, key)
			}
			text, _ := message.(string)
			forms, _ := message.(object)
			for _, form := range forms {
				text += " " + form.(string)
			}
			folders[folder][key] = text
		}
	}
	if len(folders["es"]) == 0 {
		t.Fatal("found no messages")
	}
	return folders
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// placeholders returns the values that a text names. A place may also come as {from}, joined to
// its preposition, for the languages that contract the two ("del Zócalo").
func placeholders(text string) []string {
	text = strings.ReplaceAll(text, "{from}", "{place}")
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestLanguagesAgree(t *testing.T) {
	folders := readMessages(t)
	for folder, messages := range folders {
		for key, text := range messages {
			for _, whole := range []string{"es", "en"} {
				if other, ok := folders[whole][key]; ok {
					want(t, folder+" and "+whole+": the values of "+key, placeholders(text), placeholders(other))
				} else if !overrides.MatchString(key) {
					t.Errorf("%s has %s, and %s does not", folder, key, whole)
				}
			}
		}
	}
}

func TestRegionsUseTheirOwnWords(t *testing.T) {
	folders := readMessages(t)
	for region, foreign := range map[string]*regexp.Regexp{
		"es-ES": regexp.MustCompile(`(?i)recámara|alberca|departamento|elevador|estacionamiento|amenidad|folio|depósito`),
		"es-AR": regexp.MustCompile(`(?i)recámara|alberca|elevador`),
		"en-GB": regexp.MustCompile(`(?i)elevator|neighborhood|apartment`),
	} {
		for key, usual := range folders[region[:2]] {
			word := foreign.FindString(placeholder.ReplaceAllString(cmp.Or(folders[region][key], usual), ""))
			if word != "" && !notForTravellers.MatchString(key) {
				t.Errorf("%s says %q in %s; reword it in that folder", key, word, region)
			}
		}
	}
}

// quotedInSources returns the strings of the project's code, tests aside, each with a file that has it.
func quotedInSources(t *testing.T) map[string]string {
	t.Helper()
	quoted, inScript := map[string]string{}, regexp.MustCompile("[\"`]([a-z]+\\.[\\w.]*)(?:[\"`]|\\$\\{)")
	err := filepath.WalkDir(projectRoot, func(path string, entry fs.DirEntry, err error) error {
		switch ext := filepath.Ext(path); {
		case err != nil:
			return err
		case slices.Contains([]string{".git", "node_modules", "dist", "smoke"}, entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case strings.Contains(path, "test."):
		case ext == ".go":
			for _, s := range goStrings(readFile(t, path)) {
				quoted[s] = path
			}
		case ext == ".ts" || ext == ".tsx" || ext == ".html":
			for _, match := range inScript.FindAllStringSubmatch(readFile(t, path), -1) {
				quoted[match[1]] = path
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return quoted
}

func goStrings(source string) (list []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for {
		switch _, kind, literal := s.Scan(); kind {
		case token.EOF:
			return list
		case token.STRING:
			text, _ := strconv.Unquote(literal)
			list = append(list, text)
		}
	}
}

// Code names a message by its whole key, or a family of them by a start that ends in a dot.
func TestCodeAndMessagesAgree(t *testing.T) {
	messages, quoted := readMessages(t)["es"], quotedInSources(t)
	areas := map[string]bool{}
	for key := range messages {
		area, _, _ := strings.Cut(key, ".")
		areas[area] = true
		name := strings.TrimSuffix(key, ".model")
		used := quoted[key] != "" || quoted[name] != ""
		for i := range name {
			// catalog.Refusal trims "refusal." from a key, and builds none with it.
			used = used || name[i] == '.' && quoted[name[:i+1]] != "" && name[:i] != "refusal"
		}
		if !used {
			t.Errorf("no code uses %s", key)
		}
	}

	keyLike, fileName := regexp.MustCompile(`^([a-z]+)\.[\w.]*\w$`), regexp.MustCompile(`\.(html|css|js|json|txt|csv)$`)
	for text, path := range quoted {
		match := keyLike.FindStringSubmatch(text)
		if match != nil && areas[match[1]] && !fileName.MatchString(text) && messages[text] == "" {
			t.Errorf("%s: there is no message %s", path, text)
		}
	}
}

func TestTravellersReadNoToolOrArgumentName(t *testing.T) {
	var names []string
	for _, tool := range newRig(t).tools() {
		names = slices.AppendSeq(append(names, tool["name"].(string)), maps.Keys(at(tool, "inputSchema", "properties").(object)))
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "total" }) // a Spanish word too
	// In English, an argument such as "guests" is an everyday word too.
	jargon := slices.DeleteFunc(slices.Clone(names), regexp.MustCompile(`^[a-z]+$`).MatchString)
	jargon = append(jargon, "id", "ids", "offset", "query", "lang", "lat")
	oneOf := func(list []string) *regexp.Regexp {
		return regexp.MustCompile("`|(?:^|\\PL)(?:reserveUrl|payUrl|" + strings.Join(list, "|") + `)(?:\PL|$)`)
	}
	inEnglish, elsewhere := oneOf(jargon), oneOf(names)

	for folder, messages := range readMessages(t) {
		banned := elsewhere
		if strings.HasPrefix(folder, "en") {
			banned = inEnglish
		}
		for key, text := range messages {
			isForBoth := strings.HasPrefix(key, "refusal.") || strings.HasPrefix(key, "note.")
			if isForBoth && len(folder) == 2 && messages[strings.TrimSuffix(key, ".model")] == "" {
				t.Errorf("%s: %s has no wording for a traveller", folder, key)
			}
			if name := banned.FindString(placeholder.ReplaceAllString(text, "")); name != "" && !notForTravellers.MatchString(key) {
				t.Errorf("%s: %s shows a traveller %q", folder, key, name)
			}
		}
	}
}
