// Package solve finds paths through mazes of any shape.
package solve

import (
	"context"
	"errors"
	"fmt"

	"example.com/warren/internal/grid"
	"example.com/warren/internal/observe"
	"example.com/warren/maze"
)

// Method is a way to search.
type Method string

// The methods.
const (
	// Shortest finds a path with the fewest moves, to the nearest finish.
	Shortest Method = "shortest"
	// Stack is the course's depth-first search. Among squares it tries right, down, left, up.
	Stack Method = "stack"
)

// ErrNoPath says that no finish can be reached from the start.
var ErrNoPath = errors.New("there is no path from the start to the finish")

// Options adjust Path. The zero value finds a shortest path.
type Options struct {
	Method  Method
	Observe func(maze.Step) // if not nil, called for each step of the search
}

// Path returns a path from the start to a finish, or ErrNoPath.
func Path(ctx context.Context, m *maze.Maze, o Options) (*maze.Path, error) {
	g := (*grid.Grid)(m)
	if err := g.Check(nil); err != nil {
		return nil, err
	}
	watch := observe.Watch(ctx, g, o.Observe)
	var trail *grid.Trail
	switch o.Method {
	case Shortest, "":
		flood := grid.NewFlood(g, watch)
		flood.Begin(g.Start())
		trail = flood.ToFinish()
	case Stack:
		trail = searchWithStack(g, watch)
	default:
		return nil, fmt.Errorf("unknown method %q: expected shortest or stack", o.Method)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if trail == nil {
		return nil, ErrNoPath
	}
	return (*maze.Path)(trail), nil
}
