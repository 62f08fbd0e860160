package check

import (
	"context"
	"errors"
	"os"
	"strings"

	"example.com/warren/internal/check/judge"
)

func mazeSuite(c Config, cases []Case) suite {
	s := suite{weights: []weight{{judge.Walls, 50}, {judge.Border, 25}, {judge.Marks, 25}}}
	if c.Assignment == Solve {
		s.weights = []weight{{judge.Walls, 15}, {judge.Border, 15}, {judge.Marks, 15}, {judge.Path, 55}}
	}
	var skills []judge.Skill
	for _, w := range s.weights {
		skills = append(skills, w.skill)
	}
	for _, one := range cases {
		s.tests = append(s.tests, mazeTest(c, one, skills))
	}
	return s
}

func mazeTest(c Config, one Case, skills []judge.Skill) test {
	return test{name: one.Name, skills: skills, maze: &one, run: func(ctx context.Context, w *workspace) (judge.Verdict, error) {
		f, err := os.CreateTemp(w.scratch, "maze*.txt")
		if err != nil {
			return judge.Verdict{}, err
		}
		input := one.File(c)
		if _, err = f.WriteString(input); errors.Join(err, f.Close()) != nil {
			return judge.Verdict{}, errors.New("cannot write a case to " + f.Name())
		}
		// A command without {} gets the maze on its standard input.
		command := make([]string, len(w.command))
		for i, word := range w.command {
			if command[i] = strings.ReplaceAll(word, "{}", f.Name()); command[i] != word {
				input = ""
			}
		}
		r, err := w.run(ctx, command, input)
		r.Stdout, r.Stderr = strings.ReplaceAll(r.Stdout, f.Name(), givenFile), strings.ReplaceAll(r.Stderr, f.Name(), givenFile)
		return judge.Maze(one.Maze, givenFile, r, c.Rules()), err
	}}
}

// givenFile stands for a case's scratch path in what a program prints, so that reports do not vary with it.
const givenFile = "<the maze file>"
