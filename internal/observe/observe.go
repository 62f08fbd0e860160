// Package observe connects a user's observer, which speaks of positions, to an algorithm, which speaks of cells.
package observe

import (
	"context"

	"example.com/warren/internal/grid"
	"example.com/warren/maze"
)

// Watch returns a watch that reports steps on g to observer, which may be nil.
func Watch(ctx context.Context, g *grid.Grid, observer func(maze.Step)) *grid.Watch {
	if observer == nil {
		return grid.NewWatch(ctx, nil)
	}
	return grid.NewWatch(ctx, func(action grid.Action, from, to int) {
		observer(maze.Step{Action: maze.Action(action), From: maze.Position(g.Locate(from)), To: maze.Position(g.Locate(to))})
	})
}
