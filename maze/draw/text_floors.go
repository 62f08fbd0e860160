package draw

import (
	"strconv"
	"strings"

	"example.com/warren/internal/grid"
)

// boxPosts is indexed by the walls that meet at a post: right 1, down 2, left 4, up 8.
var boxPosts = [16]string{"·", "╶", "╷", "┌", "╴", "─", "┐", "┬", "╵", "└", "│", "├", "┘", "┴", "┤", "┼"}

// printFloors draws any maze of squares, one square at a time.
func (p *printer) printFloors() {
	l := p.grid.Layout()
	f := floorPrinter{printer: p, outside: p.grid.Outside(), stride: l.Columns + 1, side: "|", beam: strings.Repeat("-", p.width)}
	if p.unicode {
		f.side, f.beam = "│", strings.Repeat("─", p.width)
	}
	for floor := range l.Floors {
		if floor > 0 {
			p.endLine()
		}
		if l.Floors > 1 {
			p.put("Floor " + strconv.Itoa(floor))
			p.endLine()
		}
		first, _ := p.grid.Row(0, floor)
		f.printBeams(first)
		for row := 0; row < l.Rows && !p.failed(); row++ {
			for line := range p.height {
				f.printInsides(first, line == p.height/2)
			}
			first += f.stride
			f.printBeams(first)
		}
	}
}

type floorPrinter struct {
	*printer
	outside    grid.Bits
	stride     int
	side, beam string
}

// wall reports whether a line is drawn on one side of a cell, which may be padding.
func (f floorPrinter) wall(cell, slot int) bool {
	return (!f.outside.Has(cell) || !f.outside.Has(f.grid.Neighbor(cell, slot))) && !f.grid.IsOpen(cell, slot)
}

// printBeams draws the line above the row that begins at first.
func (f floorPrinter) printBeams(first int) {
	for cell := first; cell < first+f.stride; cell++ {
		f.printPost(cell)
		if f.wall(cell, grid.SlotUp) {
			f.put(f.beam)
		} else {
			f.spaces += f.width
		}
	}
	f.endLine()
}

// printPost draws the top left corner of a cell.
func (f floorPrinter) printPost(cell int) {
	above := cell - f.stride
	if f.outside.Window(cell-1)&f.outside.Window(above-1)&3 == 3 {
		f.spaces++
		return
	}
	if !f.unicode {
		f.put("+")
		return
	}
	arms := 0
	for i, wall := range [...]bool{f.wall(cell, grid.SlotUp), f.wall(cell, grid.SlotLeft), f.wall(cell-1, grid.SlotUp), f.wall(above, grid.SlotLeft)} {
		if wall {
			arms |= 1 << i
		}
	}
	f.put(boxPosts[arms])
}

func (f floorPrinter) printInsides(first int, marked bool) {
	for cell := first; cell < first+f.stride; cell++ {
		if f.wall(cell, grid.SlotLeft) {
			f.put(f.side)
		} else {
			f.spaces++
		}
		mark := ""
		if marked && !f.outside.Has(cell) {
			mark = f.mark(cell) + f.stairs(cell)
			mark = mark[:min(len(mark), f.width)]
		}
		before := (f.width - len(mark)) / 2
		f.spaces += before
		if mark != "" {
			f.putMark(mark)
		}
		f.spaces += f.width - before - len(mark)
	}
	f.endLine()
}

func (f floorPrinter) stairs(cell int) string {
	return [...]string{"", "^", "v", "^v"}[f.grid.Exits(cell)>>4]
}
