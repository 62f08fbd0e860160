package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/warren/internal/check/judge"
	"example.com/warren/maze"
)

// Finding is one fault of a program, and the tests that show it.
type Finding struct {
	Summary string   `json:"summary"` // the pattern if there is one, and otherwise the message
	Message string   `json:"message"` // what is wrong in the example
	Tests   []string `json:"tests"`
	Example
}

// group is the failed tests whose first faults are alike.
type group struct {
	kind, pattern string
	tests         []int
}

// maxShrunk is how many findings get an example made smaller.
const maxShrunk = 2

func (k *Checker) explain(ctx context.Context, w *workspace, verdicts []*judge.Verdict) ([]Finding, error) {
	findings := []Finding{}
	for n, g := range k.groups(verdicts) {
		i := slices.MinFunc(g.tests, func(a, b int) int { return cmp.Compare(k.suite.tests[a].size(), k.suite.tests[b].size()) })
		t, v := k.suite.tests[i], verdicts[i]
		if t.maze != nil && n < maxShrunk && v.Faults[0].Kind != judge.Timeout {
			var err error
			if t, v, err = k.shrink(ctx, w, t, v); err != nil {
				return nil, err
			}
		}
		f := Finding{Message: v.Faults[0].Message, Summary: cmp.Or(g.pattern, v.Faults[0].Message), Example: k.example(t, v)}
		for _, i := range g.tests {
			f.Tests = append(f.Tests, k.suite.tests[i].name)
		}
		findings = append(findings, f)
	}
	return findings, nil
}

func (t test) size() int {
	if t.maze == nil {
		return 0
	}
	return t.maze.Maze.Len()
}

// groups sorts the failures by kind, names what patterns it can, and merges those with the same one.
func (k *Checker) groups(verdicts []*judge.Verdict) []group {
	var byKind, merged []group
	var failed []int
	for i, v := range verdicts {
		if v == nil || len(v.Faults) == 0 {
			continue
		}
		failed = append(failed, i)
		byKind = addTo(byKind, group{kind: v.Faults[0].Kind, tests: []int{i}}, func(g group) bool { return g.kind == v.Faults[0].Kind })
	}
	for _, g := range byKind {
		g.pattern = k.pattern(g, failed, verdicts)
		merged = addTo(merged, g, func(other group) bool { return g.pattern != "" && other.pattern == g.pattern })
	}
	slices.SortStableFunc(merged, func(a, b group) int { return cmp.Compare(len(b.tests), len(a.tests)) })
	return merged
}

func addTo(groups []group, g group, alike func(group) bool) []group {
	i := slices.IndexFunc(groups, alike)
	if i < 0 {
		return append(groups, g)
	}
	groups[i].tests = append(groups[i].tests, g.tests...)
	return groups
}

func (k *Checker) pattern(g group, failed []int, verdicts []*judge.Verdict) string {
	if verdicts[len(verdicts)-1] == nil {
		return fmt.Sprintf("the program does not end: after %d time-outs the other tests were not run", trialTests)
	}
	if k.Assignment != Puppy && sameDrawing(failed, verdicts) {
		return judge.HardCodedFile
	}
	// One fault can look like a pattern by chance, so most of the group must agree.
	votes := map[string]int{}
	for _, i := range g.tests {
		p := verdicts[i].Faults[0].Pattern
		if votes[p]++; p != "" && 2*votes[p] > len(g.tests) {
			return p
		}
	}
	if k.Assignment == Puppy {
		return ""
	}
	if mostly := 4*len(g.tests) > 3*len(verdicts); mostly && g.kind == judge.NoOutput && k.Assignment == Solve {
		return "no output for the flag given: the program may expect another flag, which a command after -- can supply"
	} else if mostly && (g.kind == "no start" || g.kind == "no finish") {
		return "the " + strings.TrimPrefix(g.kind, "no ") + " is never marked"
	}
	if p := k.traitPattern(failed, g.kind); p != "" {
		return p
	}
	return k.traitPattern(g.tests, g.kind)
}

// sameDrawing reports whether nearly every test failed with one and the same drawing.
func sameDrawing(failed []int, verdicts []*judge.Verdict) bool {
	first := verdicts[failed[0]].Actual
	return first != nil && 4*len(failed) > 3*len(verdicts) && !slices.ContainsFunc(failed, func(i int) bool { return !slices.Equal(verdicts[i].Actual, first) })
}

// traitPattern names what all the failed mazes have in common, if many mazes of that kind fail.
func (k *Checker) traitPattern(failed []int, kind string) (pattern string) {
	outcome := cmp.Or(map[string]string{judge.Timeout: "a hang", judge.Crash: "a crash", judge.NoOutput: "no answer"}[kind], "a wrong answer")
	best := 0.3
	for _, trait := range []struct {
		text string
		has  func(Case, maze.Layout) bool
	}{
		{outcome + " when the start is boxed in", func(c Case, _ maze.Layout) bool {
			start, _ := c.Maze.At(c.Maze.Start())
			return len(start.Exits()) == 0 && !start.IsFinish()
		}},
		{outcome + " when there is no path", func(c Case, _ maze.Layout) bool {
			_, path := judge.Rules{Solve: true}.Answer(c.Maze)
			return path == nil
		}},
		{outcome + " when the start is the finish", func(c Case, _ maze.Layout) bool { return c.Maze.Start() == c.Maze.Finishes()[0] }},
		{outcome + " when the file has no final newline", func(c Case, _ maze.Layout) bool { return c.noNewline }},
		{outcome + " when the header has a number of two digits", func(_ Case, l maze.Layout) bool { return max(l.Columns, l.Rows) > 9 }},
		{outcome + " when the maze has loops", func(c Case, _ maze.Layout) bool {
			return strings.Contains(c.Name, "loops") || c.Name == "no-inner-walls" || strings.HasPrefix(c.Name, "handout")
		}},
		{judge.HeightAsWidth, func(_ Case, l maze.Layout) bool { return l.Columns > l.Rows }},
		{judge.HeightAsWidth, func(_ Case, l maze.Layout) bool { return l.Columns < l.Rows }},
		{judge.HeightAsWidth, func(_ Case, l maze.Layout) bool { return l.Columns != l.Rows }},
	} {
		with, failedWith := 0, 0
		for i, t := range k.suite.tests {
			if trait.has(*t.maze, t.maze.Maze.Layout()) {
				if with++; slices.Contains(failed, i) {
					failedWith++
				}
			}
		}
		if share := float64(failedWith) / float64(with); failedWith == len(failed) && failedWith > 1 && share > best {
			pattern, best = trait.text, share
		}
	}
	return pattern
}
