package kit

import (
	"archive/zip"
	"debug/elf"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"example.com/warren/internal/check"
)

// Autograder is what goes into a Gradescope zip.
type Autograder struct {
	check.Config
	Hidden []string
	Setup  string // a script to use as setup.sh, or ""
	Binary string // a Linux build of Warren, or "" for this program
}

const defaultSetup = `#!/usr/bin/env bash
set -e
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y default-jdk-headless
`

// runScript writes a result first, so that there is one even if Warren is stopped at Gradescope's ten minutes.
const runScript = `#!/usr/bin/env bash
root=${AUTOGRADER_ROOT:-/autograder}
results=$root/results/results.json
mkdir -p "$root/results"
echo '{"score":0,"output":"The autograder could not check this submission. It needs manual review."}' >"$results"
cd "$root/source" || exit 0
chmod +x warren
timeout 560 ./warren check %s --jobs 1 --gradescope "$results" "$root/submission"%s
exit 0
`

// Write writes the zip.
func (a Autograder) Write(w io.Writer) error {
	binary, err := a.linuxBinary()
	if err != nil {
		return err
	}
	copies := [][2]string{{"warren", binary}}
	args := []string{
		string(a.Assignment), "--format", string(a.Format), "--style", string(a.Style), "--seed", strconv.FormatUint(a.Seed, 10),
		"--timeout", a.Timeout.String(), "--points", fmt.Sprint(a.Points), "--shortest=" + fmt.Sprint(a.Shortest), "--strict=" + fmt.Sprint(a.Strict),
	}
	for _, flag := range [][2]string{{"--order", string(a.Order)}, {"--build", a.Build}} {
		if flag[1] != "" {
			args = append(args, flag[:]...)
		}
	}
	for _, pattern := range a.Hidden {
		args = append(args, "--hidden", pattern)
	}
	for _, path := range a.With {
		copies, args = append(copies, [2]string{"with/" + filepath.Base(path), path}), append(args, "--with", "with/"+filepath.Base(path))
	}
	if a.Cases != "" {
		copies, args = append(copies, [2]string{"cases", a.Cases}), append(args, "--cases", "cases")
	}
	command := ""
	if len(a.Command) > 0 {
		command = " -- " + quoted(a.Command)
	}
	setup := []byte(defaultSetup)
	if a.Setup != "" {
		if setup, err = os.ReadFile(a.Setup); err != nil {
			return fmt.Errorf("--setup: %w", err)
		}
	}

	archive := zip.NewWriter(w)
	// A script that was saved on Windows would not run.
	for _, script := range [][2]string{{"setup.sh", strings.ReplaceAll(string(setup), "\r\n", "\n")}, {"run_autograder", fmt.Sprintf(runScript, quoted(args), command)}} {
		if err := add(archive, script[0], strings.NewReader(script[1])); err != nil {
			return err
		}
	}
	for _, c := range copies {
		if err := addTree(archive, c[0], c[1]); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (a Autograder) linuxBinary() (path string, err error) {
	if path = a.Binary; path == "" {
		if path, err = os.Executable(); err != nil {
			return "", err
		}
	} else if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("--binary: %w", err)
	}
	if f, err := elf.Open(path); err == nil {
		defer func() { _ = f.Close() }()
		if f.Machine == elf.EM_X86_64 {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is not a build for Linux on amd64, which Gradescope runs: name one with --binary", filepath.Base(path))
}

// quoted returns words as the shell will take them: as they are.
func quoted(words []string) string {
	safe := make([]string, len(words))
	for i, word := range words {
		safe[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return strings.Join(safe, " ")
}

func add(archive *zip.Writer, name string, content io.Reader) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(0o755)
	w, err := archive.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(w, content)
	}
	return err
}

func addTree(archive *zip.Writer, name, root string) error {
	root, err := filepath.EvalSymlinks(root)
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		inner, _ := filepath.Rel(root, path)
		return add(archive, filepath.ToSlash(filepath.Join(name, inner)), f)
	})
}
