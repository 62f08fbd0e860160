package report

import (
	"encoding/json"
	"io"
	"path"
	"slices"
	"strings"

	"example.com/warren/internal/check"
)

type gradescopeResults struct {
	Score        float64          `json:"score"`
	Output       string           `json:"output"`
	OutputFormat string           `json:"output_format"`
	Tests        []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name         string  `json:"name"`
	Score        float64 `json:"score"`
	MaxScore     float64 `json:"max_score"`
	Status       string  `json:"status"`
	Output       string  `json:"output"`
	OutputFormat string  `json:"output_format"`
	Visibility   string  `json:"visibility"`
}

// Matches reports whether a test's name fits one of the patterns, such as "no-path*".
func Matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(pattern, name) // a malformed pattern matches nothing
		return matched
	})
}

// Gradescope writes results.json. Students see nothing of the hidden tests until grades are published.
func Gradescope(w io.Writer, r *check.Report, hidden []string) error {
	results := gradescopeResults{OutputFormat: "text", Tests: []gradescopeTest{}}
	if r.Score != nil {
		results.Score = *r.Score
	}
	if r.Score == nil || len(hidden) == 0 {
		results.Output = Summary(r) + "\n" + r.ReviewOutput
	}
	for _, f := range r.Findings {
		if !slices.ContainsFunc(f.Tests, func(name string) bool { return Matches(hidden, name) }) {
			results.Output += "\nFault: " + f.Summary
		}
	}
	for _, t := range r.Tests {
		test := gradescopeTest{
			Name: t.Name, Score: t.Score, MaxScore: t.MaxScore, Status: "failed", OutputFormat: "text", Visibility: "visible",
			Output: strings.Join(slices.Concat(t.Faults, t.Remarks), "\n") + "\n" + exampleText(t.Example),
		}
		if t.Passed {
			test.Status = "passed"
		} else if len(t.Faults) == 0 {
			test.Output = "Not run, since the first tests did not end."
		}
		if Matches(hidden, t.Name) {
			test.Visibility = "after_published"
		}
		results.Tests = append(results.Tests, test)
	}
	return json.NewEncoder(w).Encode(results)
}
