package maze

import (
	"fmt"

	"example.com/warren/internal/grid"
)

// Position names a square. Each number counts from 0: columns from the left,
// rows from the top and floors from the ground.
type Position struct{ Column, Row, Floor int }

// String gives "column 3, row 2", with the floor if it is not 0.
func (p Position) String() string {
	if p.Floor != 0 {
		return fmt.Sprintf("column %d, row %d, floor %d", p.Column, p.Row, p.Floor)
	}
	return fmt.Sprintf("column %d, row %d", p.Column, p.Row)
}

// Side is a way out of a square.
type Side uint8

// The sides. A square has the first four, and a triangle three of them. A
// hexagon has Right, Left and the next four, and a circle the four after those.
const (
	Right Side = iota + 1
	Bottom
	Left
	Top
	BottomRight
	BottomLeft
	TopLeft
	TopRight
	Clockwise
	Counterclockwise
	Inward
	Outward
	Upstairs
	Downstairs
)

// Square is one square of a maze. It shows later edits to that maze.
// Get one from a Maze: the zero Square cannot be used.
type Square struct {
	grid *grid.Grid
	cell int
}

// Position returns where the square is.
func (s Square) Position() Position { return Position(s.grid.Locate(s.cell)) }

// IsStart reports whether the square is the start.
func (s Square) IsStart() bool { return s.cell == s.grid.Start() }

// IsFinish reports whether the square is a finish.
func (s Square) IsFinish() bool { return s.grid.IsFinish(s.cell) }

// HasWall reports whether there is no way out on that side.
func (s Square) HasWall(side Side) bool {
	for slot := range s.grid.Degree() {
		if Side(s.grid.Steps(s.cell).Side[slot]) == side && s.grid.IsOpen(s.cell, slot) {
			return false
		}
	}
	return true
}

// Neighbors returns the squares that touch this one, wall or no wall.
func (s Square) Neighbors() []Square {
	return s.through(func(slot int) bool { return s.grid.Has(s.grid.Neighbor(s.cell, slot)) })
}

// Exits returns the squares that are one move away.
func (s Square) Exits() []Square {
	return s.through(func(slot int) bool { return s.grid.IsOpen(s.cell, slot) })
}

func (s Square) through(wanted func(slot int) bool) []Square {
	var squares []Square
	for slot := range s.grid.Degree() {
		if wanted(slot) {
			squares = append(squares, Square{s.grid, s.grid.Neighbor(s.cell, slot)})
		}
	}
	return squares
}
