package maze

import (
	"iter"

	"example.com/warren/internal/grid"
)

// Path is a way through a maze, packed at two to four bits a move. A nil Path has no squares.
// It can be drawn only on a maze that it solves, so solve again after an edit.
type Path grid.Trail

// Moves returns the number of moves, which is one less than the number of squares.
func (p *Path) Moves() int {
	if p == nil {
		return 0
	}
	return (*grid.Trail)(p).Moves()
}

// Positions yields each square from the start to the finish.
func (p *Path) Positions() iter.Seq[Position] {
	t := (*grid.Trail)(p)
	return func(yield func(Position) bool) {
		if t == nil || t.Grid() == nil {
			return
		}
		for cell := range t.Cells() {
			if !yield(Position(t.Grid().Locate(cell))) {
				return
			}
		}
	}
}
