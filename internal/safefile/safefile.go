// Package safefile writes files and folders that appear whole or not at all.
package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// Write gives write a temporary file, and moves that to path only if all went
// well. A device or a pipe, such as /dev/null, is written directly.
func Write(path string, write func(io.Writer) error) error {
	info, err := os.Stat(path)
	exists := err == nil
	if exists && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if exists && (!info.Mode().IsRegular() || isDescriptor(path)) {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return describe(path, err)
		}
		return fill(path, f, write)
	}

	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	temporary := temporaryName(filepath.Dir(target))
	defer RemoveOnExit(temporary)()
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return describe(path, err)
	}
	if exists {
		_ = f.Chmod(info.Mode().Perm()) // not every file system has modes
	}
	if err := fill(path, f, write); err != nil {
		return err
	}
	return describe(path, os.Rename(temporary, target))
}

// isDescriptor reports whether path names a stream that is already open, which must not be replaced.
func isDescriptor(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
}

func fill(path string, f *os.File, write func(io.Writer) error) error {
	err := write(f)
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) && pathError.Path == f.Name() {
		return describe(path, err)
	}
	return err
}

// WriteFolder gives write a temporary folder, and moves what it holds into
// path only if all went well. Other files in path stay.
func WriteFolder(path string, write func(folder string) error) error {
	path = filepath.Clean(path)
	info, err := os.Stat(path)
	exists := err == nil
	if exists && !info.IsDir() {
		return fmt.Errorf("cannot write into %s: it is not a folder", path)
	}
	// The nearest folder that exists is on the right file system for a rename.
	parent := path
	for _, err := os.Stat(parent); err != nil && parent != filepath.Dir(parent); _, err = os.Stat(parent) {
		parent = filepath.Dir(parent)
	}
	temporary := temporaryName(parent)
	defer RemoveOnExit(temporary)()
	if err := os.Mkdir(temporary, 0o777); err != nil {
		return describe(path, err)
	}
	if err := write(temporary); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return describe(path, err)
	}
	return describe(path, merge(temporary, path))
}

func merge(from, to string) error {
	if info, err := os.Stat(to); err != nil || !info.IsDir() {
		return os.Rename(from, to)
	}
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		if err == nil {
			err = merge(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name()))
		}
	}
	return err
}

func temporaryName(folder string) string {
	return filepath.Join(folder, fmt.Sprintf(".warren-%016x", rand.Uint64()))
}

// describe names the user's path, not the temporary one.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
