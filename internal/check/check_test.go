package check_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/warren/internal/check"
	"example.com/warren/internal/check/program"
	"example.com/warren/internal/check/report"
	"example.com/warren/internal/mazetest"
	"example.com/warren/maze/draw"
)

func config(a check.Assignment, habits string) check.Config {
	c := check.Config{Assignment: a, Timeout: 20 * time.Second, Points: 20}
	switch {
	case habits == "java":
	case a == check.Puppy:
		c.Command = []string{student, "puppy", habits}
	default:
		c.Command = []string{student, "maze", string(a) + "," + habits, "{}"}
	}
	return c
}

func run(t *testing.T, c check.Config) *check.Report {
	t.Helper()
	k, err := check.New(c)
	mazetest.Must(t, err)
	r, err := k.Check(t.Context(), nil)
	mazetest.Must(t, err)
	return r
}

func TestCorrectProgramsPass(t *testing.T) {
	for seed, c := range []check.Config{
		config(check.Print, ""), config(check.Print, "untidy,E"), config(check.Print, "exit 3"),
		config(check.Solve, ""), config(check.Solve, "reversed,message"), config(check.Solve, "shuffled,twice,untidy"),
		config(check.Solve, "breadth,E"), config(check.Solve, "compact,shuffled"), config(check.Puppy, ""),
	} {
		habits := c.Command[2]
		if c.Seed, c.Shortest = uint64(seed), strings.Contains(habits, "breadth"); strings.Contains(habits, "compact") {
			c.Style = draw.Compact
		}
		if r := run(t, c); !r.Passed || *r.Score != 20 {
			t.Errorf("%s:\n%s", habits, report.Text(r))
		}
	}
}

func TestRemarksFailOnlyWhenStrict(t *testing.T) {
	c := config(check.Solve, "untidy,E,twice")
	if got := strings.Join(run(t, c).Remarks, "; "); got != "lines end in CRLF; lines end in spaces; the finish is marked E, not F; there is text around the drawing" {
		t.Errorf("remarks: %s", got)
	}
	c.Strict = true
	if r := run(t, c); r.Passed || *r.Score < 18 {
		t.Errorf("strict:\n%s", report.Text(r))
	}
}

func TestFaultsAreExplained(t *testing.T) {
	for _, c := range []struct {
		assignment   check.Assignment
		habits, want string
		unharmed     string // a skill that keeps its full score
	}{
		{check.Print, "short bottom", "the bottom border is sized by the number of rows", "walls"},
		{check.Print, "narrow", "the height is used as the width bound", ""},
		{check.Print, "no start", "the start is never marked", "border"},
		{check.Print, "no right border", "the right border is missing", "walls"},
		{check.Print, "no top", "the top border is missing", "walls"},
		{check.Print, "L has no left", "the left wall of column 1, row 0 is missing", "marks"},
		{check.Print, "compact", "inside is 3 by 1 characters, and should be 5 by 3", "walls"},
		{check.Print, "swapped start", "column and row are swapped", "walls"},
		{check.Print, "own file", "a hard-coded file name", ""},
		{check.Print, "own maze", "a hard-coded file name", ""},
		{check.Print, "needs newline", "a crash when the file has no final newline", ""},
		{check.Print, "one digit", "a crash when the header has a number of two digits", ""},
		{check.Print, "flood", "the program does not end", ""},
		{check.Print, "hang", "after 3 time-outs the other tests were not run", ""},
		{check.Solve, "height bound", "the height is used as the width bound", ""},
		{check.Solve, "stale stars", "stars are left on an unsolvable maze", "walls"},
		{check.Solve, "star wall", "a false wall beside a star", "path"},
		{check.Solve, "empty stack", "a crash when there is no path", "walls"},
		{check.Solve, "boxed hang", "a hang when the start is boxed in", "marks"},
		{check.Solve, "silent", "no output for the flag given", ""},
		{check.Solve, "dead ends", "dead ends keep their stars", "walls"},
		{check.Solve, "ghost", "cross a wall", "walls"},
		{check.Solve, "not shortest", "when the maze has loops", "walls"},
		{check.Puppy, "upside down", "floor 0 belongs at the bottom", "replay"},
		{check.Puppy, "never last", "some rooms can never hide the puppy", "drawing"},
		{check.Puppy, "negative", "crashed: panic: index out of range", "drawing"},
		{check.Puppy, "one player", "the players take turns", "drawing"},
	} {
		t.Run(c.habits, func(t *testing.T) {
			if c.habits == "flood" && testing.Short() {
				t.Skip("reading 40 MB of output is slow")
			}
			setup := config(c.assignment, c.habits)
			if setup.Shortest = c.habits == "not shortest"; strings.Contains(c.habits, "hang") || c.habits == "never last" {
				setup.Timeout = time.Second
			}
			r := run(t, setup)
			text := report.Text(r)
			if r.Passed || !strings.Contains(r.MainFault(), c.want) || strings.Contains(text, "\x1b") {
				t.Fatalf("want %q:\n%s", c.want, text)
			}
			for _, s := range r.Skills {
				if s.Name == c.unharmed && s.Score != s.MaxScore {
					t.Errorf("%s lost points:\n%s", s.Name, text)
				}
			}
		})
	}
}

func TestAFailureIsShrunkAndShownSideBySide(t *testing.T) {
	got := run(t, config(check.Print, "short bottom")).Findings[0]
	want := `expected         actual
+-----+-----+    +-----+-----+
|           |    |           |
|  S     F  |    |  S     F  |
|           |    |           |
+-----+-----+    +-----+
                        ^^^^^^
`
	if got.Comparison != want {
		t.Errorf("got\n%s", got.Comparison)
	}
	// The smallest case with a number of two digits is 12 by 4.
	if got := run(t, config(check.Print, "one digit")).Findings[0].Maze; !strings.HasPrefix(got, "10 1\n") {
		t.Errorf("shrunk to\n%s", got)
	}
}

func TestACommandThatCannotStartIsNoScore(t *testing.T) {
	c := config(check.Print, "")
	c.Command = []string{"no-such-program", "{}"}
	k, err := check.New(c)
	mazetest.Must(t, err)
	if _, err := k.Check(t.Context(), nil); !errors.Is(err, program.ErrCannotStart) {
		t.Errorf("got %v", err)
	}
}

func TestTheWholeProcessGroupIsEnded(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this test reads /proc")
	}
	r, err := program.Run(t.Context(), ".", []string{"sh", "-c", "sleep 100 & echo $!"}, "", 20*time.Second)
	mazetest.Must(t, err)
	for range 500 {
		if state, err := os.ReadFile(filepath.Join("/proc", strings.TrimSpace(r.Stdout), "stat")); err != nil || strings.Contains(string(state), ") Z") {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("the child is still running")
}
