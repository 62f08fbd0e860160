package format

import (
	"fmt"
	"io"

	"example.com/warren/internal/grid"
	"example.com/warren/maze"
)

// WriteOptions adjust Write.
type WriteOptions struct {
	Format Format // if empty, Course for a plain rectangle with one finish, and JSON for the rest
	Order  Order
}

// Write writes m, and returns a line for each thing that the format leaves out.
// If the format cannot hold the maze's squares and walls, nothing is written.
func Write(w io.Writer, m *maze.Maze, o WriteOptions) (losses []string, err error) {
	if err := o.Order.check(); err != nil {
		return nil, err
	}
	g := (*grid.Grid)(m)
	if err := g.Check(nil); err != nil {
		return nil, err
	}
	if o.Format == "" {
		o.Format = JSON
		if g.Plain() && len(g.Finishes()) == 1 {
			o.Format = Course
		}
	}
	c, err := codecFor(o.Format)
	if err != nil {
		return nil, err
	}
	if c.write == nil {
		return nil, fmt.Errorf("the %s format is read, but not written", o.Format)
	}
	d := &destination{Writer: w, options: o}
	if err := c.write(d, g); err != nil {
		return nil, err
	}
	return d.losses, nil
}

// destination is a file being written, and what it leaves out.
type destination struct {
	io.Writer
	options WriteOptions
	losses  []string
}

func (d *destination) lose(text string, args ...any) {
	d.losses = append(d.losses, fmt.Sprintf(text, args...))
}

func (d *destination) cannotHold(what, instead string) error {
	return fmt.Errorf("the %s format cannot hold %s: use %s", d.options.Format, what, instead)
}

// needFlatSquares refuses other shapes, and floors.
func (d *destination) needFlatSquares(g *grid.Grid) error {
	switch l := g.Layout(); {
	case l.Shape != grid.Square:
		return d.cannotHold(fmt.Sprintf("a %s maze", l.Shape), "json")
	case l.Floors > 1:
		return d.cannotHold("a maze of several floors", "json")
	}
	return nil
}

// plain returns g as a whole rectangle with thin walls, or refuses it.
func (d *destination) plain(g *grid.Grid) (_ *grid.Grid, err error) {
	if err := d.needFlatSquares(g); err != nil {
		return nil, err
	}
	if g.Blocks() {
		if g, err = d.collapse(g); err != nil {
			return nil, err
		}
	}
	if g.Masked() {
		return nil, d.cannotHold("a maze with squares left out", "json or blocks")
	}
	return g, nil
}

func at(g *grid.Grid, cell int) maze.Position { return maze.Position(g.Locate(cell)) }

// cellAt returns the cell of a place that is known to be on the ground floor of g.
func cellAt(g *grid.Grid, column, row int) int {
	first, _ := g.Row(row, 0)
	return first + column
}
