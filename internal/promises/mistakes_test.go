package promises

import (
	"io"
	"slices"
	"testing"

	"example.com/warren/internal/mazetest"
	"example.com/warren/maze"
	"example.com/warren/maze/analyze"
	"example.com/warren/maze/book"
	"example.com/warren/maze/draw"
	"example.com/warren/maze/draw/pdf"
	"example.com/warren/maze/format"
	"example.com/warren/maze/generate"
	"example.com/warren/maze/solve"
)

func second[T any](_ T, err error) error { return err }

func drawEveryWay(t *testing.T, m *maze.Maze, path *maze.Path) []error {
	o := draw.Options{Path: path}
	return []error{
		draw.Text(io.Discard, m, draw.TextOptions{Path: path}), draw.SVG(t.Context(), io.Discard, m, o), draw.PNG(t.Context(), io.Discard, m, o),
		second(pdf.Write(t.Context(), io.Discard, m, pdf.Options{Options: o})),
	}
}

func TestAMissingMazeIsAnError(t *testing.T) {
	for _, m := range []*maze.Maze{nil, {}} {
		for _, err := range append(drawEveryWay(t, m, nil),
			second(solve.Path(t.Context(), m, solve.Options{})), second(analyze.Measure(t.Context(), m)), second(analyze.Effort(t.Context(), m)),
			second(format.Write(io.Discard, m, format.WriteOptions{})), second(book.Write(t.Context(), io.Discard, book.Options{Mazes: []*maze.Maze{m}})),
		) {
			mazetest.WantError(t, err, "there is no maze")
		}
	}
	mazetest.WantError(t, second(generate.ImageMask(nil)), "empty")
	mazetest.WantError(t, second(generate.New(t.Context(), generate.Options{Layout: maze.Layout{Columns: 3, Rows: 3}, Mask: &generate.Mask{}})), "empty")
	for _, path := range []*maze.Path{nil, {}} {
		if path.Moves() != 0 || slices.Collect(path.Positions()) != nil {
			t.Error("a missing path has squares")
		}
	}
}

func TestAPathIsDrawnOnlyOnAMazeThatItSolves(t *testing.T) {
	m, err := generate.New(t.Context(), generate.Options{Layout: maze.Layout{Columns: 5, Rows: 3}, Seed: 1})
	mazetest.Must(t, err)
	path, err := solve.Path(t.Context(), m, solve.Options{})
	mazetest.Must(t, err)
	for _, err := range drawEveryWay(t, m.Clone(), path) {
		mazetest.Must(t, err)
	}
	at := slices.Collect(path.Positions())
	for _, edit := range []func(*maze.Maze) error{
		func(m *maze.Maze) error { return m.Close(at[1], at[2]) },
		func(m *maze.Maze) error { return m.Remove(at[2]) },
		func(m *maze.Maze) error { return m.SetStart(at[1]) },
		func(m *maze.Maze) error { return m.SetFinishes(at[1]) },
	} {
		edited := m.Clone()
		mazetest.Must(t, edit(edited))
		for _, err := range append(drawEveryWay(t, edited, path), drawEveryWay(t, m, &maze.Path{})...) {
			mazetest.WantError(t, err, "solve it again")
		}
	}
}
