package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"example.com/warren/internal/mazetest"
)

func TestAFailureLeavesTheOldFileAndNoOther(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "old")
	mazetest.Must(t, os.WriteFile(path, []byte("old"), 0o600))
	mazetest.WantError(t, Write(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return errors.New("broke")
	}), "broke")
	mazetest.WantError(t, WriteFolder(filepath.Join(folder, "a", "b"), func(temporary string) error {
		return errors.Join(os.WriteFile(filepath.Join(temporary, "x"), nil, 0o600), errors.New("broke"))
	}), "broke")
	entries, _ := os.ReadDir(folder)
	if data, _ := os.ReadFile(path); string(data) != "old" || len(entries) != 1 {
		t.Errorf("the file holds %q, among %v", data, entries)
	}
}

func TestWritingThroughALinkKeepsTheLinkAndTheMode(t *testing.T) {
	folder := t.TempDir()
	path, link := filepath.Join(folder, "file"), filepath.Join(folder, "link")
	mazetest.Must(t, os.WriteFile(path, []byte("old"), 0o600))
	if err := os.Symlink(path, link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	mazetest.Must(t, Write(link, func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		return err
	}))
	info, _ := os.Stat(path)
	if data, _ := os.ReadFile(path); string(data) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("got %q with mode %v", data, info.Mode())
	}
}
