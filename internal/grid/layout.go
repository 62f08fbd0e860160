package grid

import (
	"fmt"
	"slices"
)

// Limits on a layout. They keep a cell in 32 bits and a table offset in 31.
const (
	MaxSquares         = 400_000_000
	MaxStoreyedSquares = 100_000_000
	MaxFloors          = 100
	MaxRings           = 500
)

// Shape names a tiling.
type Shape string

// The shapes.
const (
	Square   Shape = "square"
	Hex      Shape = "hex"
	Triangle Shape = "triangle"
	Circle   Shape = "circle"
)

// Layout is a maze's shape and size. A circle's rows are its rings.
type Layout struct {
	Shape                 Shape
	Columns, Rows, Floors int
}

// Position names a square as users do.
type Position struct{ Column, Row, Floor int }

// tiling is all that differs between shapes: how one floor's squares are
// numbered, which of them touch, and where they lie in the plane.
type tiling interface {
	// span is the number of cells in a floor, padding included.
	span() int
	// row gives the first cell of a row and how many follow without a gap.
	row(row int) (first, length int)
	locate(cell int) (column, row int)
	// ownWalls is how many walls a square stores, and degree how many it has.
	ownWalls() int
	degree() int
	// table gives the neighbour rows, and the mask that picks one from a cell.
	table(wallShift uint) (rows []Steps, mask int)
	extent() Point
	center(column, row int) Point
	edge(column, row, slot int) Segment
}

// Checked returns the layout with its defaults filled in, or says what is wrong with it.
func (l Layout) Checked() (Layout, error) {
	if l.Shape == "" {
		l.Shape = Square
	}
	if l.Floors == 0 {
		l.Floors = 1
	}
	if !slices.Contains([]Shape{Square, Hex, Triangle, Circle}, l.Shape) {
		return l, fmt.Errorf("unknown shape %q: expected square, hex, triangle or circle", l.Shape)
	}
	if l.Shape == Circle {
		if l.Rows < 1 || l.Rows > MaxRings {
			return l, fmt.Errorf("a circle has 1 to %d rings, not %d", MaxRings, l.Rows)
		}
		l.Columns = ringLengths(l.Rows)[l.Rows-1]
	}
	switch {
	case l.Columns < 1 || l.Rows < 1:
		return l, fmt.Errorf("the size must be at least 1 by 1, not %d by %d", l.Columns, l.Rows)
	case l.Floors < 1 || l.Floors > MaxFloors:
		return l, fmt.Errorf("a maze has 1 to %d floors, not %d", MaxFloors, l.Floors)
	case l.Columns > MaxSquares/l.Rows:
		return l, fmt.Errorf("%d by %d is too large: the limit is 400 million squares", l.Columns, l.Rows)
	case l.Floors > 1 && l.Columns*l.Rows > MaxStoreyedSquares/l.Floors:
		return l, fmt.Errorf("%d floors of %d by %d are too large: with several floors the limit is 100 million squares",
			l.Floors, l.Columns, l.Rows)
	}
	return l, nil
}

func (l Layout) tiling() tiling {
	switch l.Shape {
	case Hex:
		return newHexagons(l.Columns, l.Rows)
	case Triangle:
		return newTriangles(l.Columns, l.Rows)
	case Circle:
		return newRings(l.Rows)
	default:
		return newSquares(l.Columns, l.Rows)
	}
}
