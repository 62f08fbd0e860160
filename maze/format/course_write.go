package format

import (
	"fmt"

	"example.com/warren/internal/course"
	"example.com/warren/internal/grid"
	"example.com/warren/maze"
)

func courseWriter(dialect course.Dialect) func(*destination, *grid.Grid) error {
	return func(d *destination, g *grid.Grid) error {
		if err := d.needPlain(g); err != nil {
			return err
		}
		l, start, finish := g.Layout(), g.Locate(g.Start()), g.Locate(d.oneFinish(g))
		w := course.NewWriter(d, dialect, course.Header{
			Size:     [2]int{l.Columns, l.Rows},
			Start:    [2]int{start.Column, start.Row},
			Finish:   [2]int{finish.Column, finish.Row},
			RowFirst: d.options.Order == RowFirst || d.options.Order == "" && dialect.Seven,
		})
		for row := range l.Rows {
			first, _ := g.Row(row, 0)
			if err := w.Row(g.Passages(), first, g.Neighbor(first, grid.SlotUp)); err != nil {
				return err
			}
		}
		return w.Flush()
	}
}

// needPlain refuses all but a whole rectangle of squares on one floor.
func (d *destination) needPlain(g *grid.Grid) error {
	var what string
	switch l := g.Layout(); {
	case g.Plain():
		return nil
	case l.Shape != grid.Square:
		what = fmt.Sprintf("a %s maze", l.Shape)
	case l.Floors > 1:
		what = "a maze of several floors"
	default:
		what = "a maze with squares left out"
	}
	return fmt.Errorf("the %s format cannot hold %s: use json", d.options.Format, what)
}

// oneFinish returns the nearest finish, so that the shortest path stays as long as it was.
func (d *destination) oneFinish(g *grid.Grid) int {
	finish := g.Finishes()[0]
	if len(g.Finishes()) == 1 {
		return finish
	}
	flood := grid.NewFlood(g, grid.Unwatched())
	flood.Begin(g.Start())
	if path := flood.ToFinish(); path != nil {
		finish = path.Last()
	}
	d.losses = append(d.losses, fmt.Sprintf("the %s format has one finish: kept %v, and left out the other %d",
		d.options.Format, maze.Position(g.Locate(finish)), len(g.Finishes())-1))
	return finish
}
