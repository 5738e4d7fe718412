package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// dump returns every row of a SQLite file, by table.
func dump(t *testing.T, path string) map[string][]string {
	t.Helper()
	db, err := (&sqliteEngine{path: path}).dial(false)
	check(t, err)
	defer db.Close()
	tables, err := tablesOf(t.Context(), db)
	check(t, err)
	all := map[string][]string{}
	for _, table := range tables {
		columns, err := collect(t.Context(), db, scanOne[string], `SELECT 'quote("' || name || '")' FROM pragma_table_info($1)`, table)
		check(t, err)
		all[table], err = collect(t.Context(), db, scanOne[string], `SELECT `+strings.Join(columns, ` || `)+` FROM `+table)
		check(t, err)
		slices.Sort(all[table])
	}
	return all
}

func TestBackupRestoresToEitherDatabase(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, file := newReplica(t, database, booking.Options{}), filepath.Join(t.TempDir(), "backup.db")
		stay := r.accept(r.request(offer("a", 1, 300), "José Núñez"))
		_, err := r.MarkPaid(t.Context(), "shop", stay.ID, true)
		check(t, err)
		for n := range 20 {
			r.request(offer(fmt.Sprint(n), 1, 3), "Ana")
		}
		held := r.hold(offer("b", 1, 3))
		check(t, r.store.Backup(t.Context(), file))
		wantError(t, r.store.Backup(t.Context(), file), errFileExists)
		wantError(t, r.store.Restore(t.Context(), file), errNotEmpty)
		beside, _ := os.ReadDir(filepath.Dir(file))
		same(t, "files", len(beside), 1)

		onEachDatabase(t, func(t *testing.T, target string) {
			restored, again := newReplica(t, target, booking.Options{}), filepath.Join(t.TempDir(), "again.db")
			check(t, restored.store.Restore(t.Context(), file))
			check(t, restored.store.Backup(t.Context(), again))
			same(t, "rows", dump(t, again), dump(t, file))
			same(t, "story", restored.story(stay), "accepted:"+sent+" accepted>guest paid")
			got, err := restored.GetBySecret(t.Context(), "shop", stay.Secret)
			check(t, err)
			same(t, "the guest and the mark", []any{got.Guest, got.Paid}, []any{stay.Guest, true})
			restored.wantStatus(held, booking.Held)
			restored.refuses(offer("a", 299, 301), booking.ErrTaken)
		})
	})
}

func TestAnyTableIsCopiedWhole(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		const create = `CREATE TABLE later (id BIGINT, "order" TEXT, data BYTEA, flag BOOLEAN, ratio DOUBLE PRECISION)`
		copies := []*replica{newReplica(t, newFile(t), booking.Options{}), newReplica(t, database, booking.Options{}), newReplica(t, newFile(t), booking.Options{})}
		for _, r := range copies {
			r.hold(offer("a", 1, 3))
			r.exec(create)
		}
		_, err := copies[0].store.session.Load().db.Exec(`INSERT INTO later VALUES (1, '007', $1, TRUE, 0.1), (2, '', x'', FALSE, NULL), (3, NULL, NULL, NULL, 1)`, []byte("\x00\xff\\12"))
		check(t, err)
		for i, to := range copies[1:] {
			check(t, copyTables(t.Context(), copies[i].store.session.Load().db, to.store.engine, to.store.session.Load().db, []string{"later"}))
		}
		rows := func(r *replica) []string { return dump(t, r.store.engine.(*sqliteEngine).path)["later"] }
		same(t, "rows", rows(copies[2]), rows(copies[0]))
	})
}

func TestBackupLeavesAnOldSchemaAsItIs(t *testing.T) {
	old, file := &sqliteEngine{path: newFile(t)}, filepath.Join(t.TempDir(), "backup.db")
	db, err := old.dial(true)
	check(t, err)
	defer db.Close()
	tx, err := old.begin(t.Context(), db)
	check(t, err)
	check(t, migrate(t.Context(), tx, 1))
	_, err = db.Exec(`INSERT INTO storefront_bookings VALUES ('A', 'shop', 'a', '2027-03-01', '2027-03-02', 'confirmed', 1, 1, NULL, '', '{}')`)
	check(t, err)

	check(t, newReplica(t, old.path, booking.Options{}).store.Backup(t.Context(), file))
	same(t, "tables", len(dump(t, old.path)), 3)
	restored := newReplica(t, newFile(t), booking.Options{})
	check(t, restored.store.Restore(t.Context(), file))
	same(t, "bookings that the migration marked", restored.number(`SELECT count(*) FROM storefront_bookings WHERE paid`), 1)
}

func TestBackupAndRestoreRefuseWhatIsNotThere(t *testing.T) {
	r, folder := newReplica(t, newFile(t), booking.Options{}), t.TempDir()
	wantError(t, r.store.Backup(t.Context(), filepath.Join(folder, "backup.db")), errAbsent)
	left, _ := os.ReadDir(folder)
	same(t, "files left", len(left), 0)
	for _, text := range []string{"", strings.Repeat("id,title\n", 100)} {
		check(t, os.WriteFile(filepath.Join(folder, "other"), []byte(text), 0o600))
		wantError(t, r.store.Restore(t.Context(), filepath.Join(folder, "other")), errNotABackup)
	}
}
