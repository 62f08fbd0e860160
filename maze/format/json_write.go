package format

import (
	"bufio"
	"fmt"

	"example.com/warren/internal/grid"
)

const jsonVersion = 1

// In the walls of a JSON file a square is a digit, which adds up the closed walls that it owns, or one of these.
const (
	jsonRemoved   = '#'
	jsonOpenBlock = '.'
)

// ownWalls returns a mask of the wall bits that a square stores for its floor.
func ownWalls(g *grid.Grid) uint64 {
	if g.Layout().Shape == grid.Hex {
		return 7
	}
	return 3
}

// writeJSON streams one line. No string in it needs escaping, since an ID is checked when it is read.
func writeJSON(d *destination, g *grid.Grid) error {
	out, l := bufio.NewWriterSize(d, 64<<10), g.Layout()
	put := func(text string, args ...any) { _, _ = fmt.Fprintf(out, text, args...) }
	place := func(first bool, cell int) {
		if !first {
			put(",")
		}
		if p := g.Locate(cell); l.Floors > 1 {
			put("[%d,%d,%d]", p.Column, p.Row, p.Floor)
		} else {
			put("[%d,%d]", p.Column, p.Row)
		}
	}
	put(`{"version":%d,`, jsonVersion)
	if g.ID() != "" {
		put(`"id":"%s",`, g.ID())
	}
	put(`"shape":"%s","unit":"%s","columns":%d,"rows":%d,"floors":%d,"start":`, l.Shape, g.Unit(), l.Columns, l.Rows, l.Floors)
	place(true, g.Start())
	put(`,"finishes":[`)
	for i, cell := range g.Finishes() {
		place(i == 0, cell)
	}
	put(`],"stairs":[`)
	if first := true; l.Floors > 1 {
		for cell := range g.All() {
			if g.IsOpen(cell, g.FloorDegree()) {
				place(first, cell)
				first = false
			}
		}
	}
	opening := `],"walls":[["`
	for floor := range l.Floors {
		for row := range l.Rows {
			if _, err := out.WriteString(opening); err != nil {
				return err
			}
			writeJSONRow(out, g, row, floor)
			opening = `","`
		}
		opening = `"],["`
	}
	put("\"]]}\n")
	return out.Flush()
}

func writeJSONRow(out *bufio.Writer, g *grid.Grid, row, floor int) {
	first, length := g.Row(row, floor)
	own := ownWalls(g)
	for cell := first; cell < first+length; cell++ {
		square := '0' + byte(^g.Passages().Window(cell<<g.WallShift())&own)
		if g.Removed(cell) {
			square = jsonRemoved
		} else if g.Blocks() {
			square = jsonOpenBlock
		}
		_ = out.WriteByte(square)
	}
}
