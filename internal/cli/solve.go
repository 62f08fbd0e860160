package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"example.com/warren/internal/answer"
	"example.com/warren/maze/draw"
	"example.com/warren/maze/solve"
)

type solveFlags struct {
	input  inputFlags
	style  draw.Style
	method solve.Method
	json   bool
}

func (a *app) solveCommand() *cobra.Command {
	f := solveFlags{method: solve.Shortest}
	cmd := &cobra.Command{
		Use:   "solve FILE",
		Short: "Find a path from the start to the finish",
		Long:  "Find a path from the start to the finish, and mark it with stars.\nWith no path, the maze is drawn unmarked and the exit status is 1.",
		Example: `  warren solve maze.txt
  warren solve maze.txt --method stack
  warren solve maze.txt --json`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error { return a.solve(cmd.Context(), args[0], f) },
	}
	f.input.register(cmd)
	styleFlag(cmd, &f.style)
	choiceFlag(cmd, &f.method, "method", "how to search", solve.Shortest, solve.Stack)
	cmd.Flags().BoolVar(&f.json, "json", false, "print solvable, moves and path as JSON")
	return cmd
}

func (a *app) solve(ctx context.Context, name string, f solveFlags) error {
	file, err := a.load(name, f.input)
	if err != nil {
		return err
	}
	path, err := solve.Path(ctx, file.Maze, solve.Options{Method: f.method})
	if err != nil && !errors.Is(err, solve.ErrNoPath) {
		return err
	}
	if f.json {
		err = answer.WriteSolution(a.out, file.Maze, path)
	} else {
		err = draw.Text(a.out, file.Maze, draw.TextOptions{Style: f.style, Path: path, Color: wantsColor(a.out)})
	}
	if err == nil && path == nil {
		a.note("%v", solve.ErrNoPath)
		return exitNegative
	}
	return err
}
