package format

import (
	"bufio"
	"path/filepath"
	"slices"
	"strings"

	"example.com/warren/internal/grid"
)

type pictureReader struct {
	*frame
	clues
	grid    *grid.Grid
	unknown int // walls drawn as dots
}

func readPicture(s *source) (*grid.Grid, Format, error) {
	p, err := s.readPage()
	if err != nil {
		return nil, "", err
	}
	var r pictureReader
	if r.frame, err = p.findFrame(); err != nil {
		return nil, "", err
	}
	if r.grid, err = p.newGrid(r.columns, r.rows, r.top); err != nil {
		return nil, "", err
	}
	bottom := r.top + r.rows*r.pitchY
	for y := r.top; y <= bottom; y++ {
		if err := r.readLine(y); err != nil {
			return nil, "", err
		}
	}
	if r.gapsFacing(grid.SlotDown) > maxDoors {
		return nil, "", p.errorAt(r.left, bottom, "the picture is cut short: this last line has %d gaps, and expected the bottom wall", r.gapsFacing(grid.SlotDown))
	}
	if next := p.find(bottom+1, isTopLine); next < len(p.lines) {
		s.warn("another picture begins on line %d: read only the first", next+1)
	}
	if r.unknown > 0 {
		s.warn("took %s (.) as closed", plural(r.unknown, "unknown wall"))
	}
	ending := strings.ToLower(filepath.Ext(s.options.Name))
	r.micromouse = s.options.Format == Micromouse || s.options.Format == "" && (r.post == 'o' || slices.Contains([]string{".map", ".maz", ".maze"}, ending))
	format := Picture
	if r.micromouse {
		format = Micromouse
	}
	return r.grid, format, s.settleEnds(r.grid, r.clues)
}

func (r *pictureReader) readLine(y int) error {
	line, row, within := r.row(y), (y-r.top)/r.pitchY, (y-r.top)%r.pitchY
	right := r.left + r.columns*r.pitchX
	if within == 0 && r.post != 0 && !r.isBeam(y) {
		return r.misplacedBeam()
	}
	if within == 0 && r.post != 0 && line.at(right) != r.post {
		return r.errorAt(right, y, "this line is cut short or out of line: expected a post here, as in the top line")
	}
	for x, c := range line {
		onPitch := x >= r.left && x <= right && (x-r.left)%r.pitchX == 0
		if !onPitch && (isBar(c) || within == 0 && r.isPost(c) && (x <= right || c != 'o')) {
			return r.errorAt(x, y, "this %c is out of line: expected walls every %d characters, for %s", c, r.pitchX, plural(r.columns, "square"))
		}
		if within > 0 && !onPitch && x > r.left && x < right {
			if err := r.readMark(line, x, y, row); err != nil {
				return err
			}
		}
	}
	for column := 0; within == 0 && column < r.columns; column++ {
		if edge := line.at(r.left + column*r.pitchX + r.pitchX/2); row < r.rows {
			r.readEdge(edge, column, row, grid.SlotUp)
		} else {
			r.readEdge(edge, column, row-1, grid.SlotDown)
		}
	}
	if within == r.pitchY/2 {
		for column := range r.columns {
			r.readEdge(line.at(r.left+column*r.pitchX), column, row, grid.SlotLeft)
		}
		r.readEdge(line.at(right), r.columns-1, row, grid.SlotRight)
	}
	return nil
}

func (r *pictureReader) readEdge(c rune, column, row, slot int) {
	switch c {
	case ' ':
		r.pass(r.grid, column, row, slot)
	case '.':
		r.unknown++
	}
}

func (r *pictureReader) readMark(line row, x, y, row int) error {
	// A letter beside a digit is part of a distance in base 16 or 36.
	isDigit := func(c rune) bool { return c >= '0' && c <= '9' }
	if c := line[x]; c != 'S' && c != 'F' && c != 'E' && c != 'G' || isDigit(line.at(x-1)) || isDigit(line.at(x+1)) {
		return nil
	}
	switch cell := cellAt(r.grid, (x-r.left)/r.pitchX, row); {
	case line[x] != 'S':
		r.finishes = append(r.finishes, cell)
	case r.start != 0 && r.start != cell && r.options.Start == nil:
		return r.errorAt(x, y, "a second start: expected one S, or --start")
	default:
		r.start = cell
	}
	return nil
}

// pictureWriter draws squares of 3 by 1 characters.
func pictureWriter(post, finish string) func(*destination, *grid.Grid) error {
	return func(d *destination, g *grid.Grid) error {
		g, err := d.plain(g)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(d)
		put := func(cell, slot int, closed, open string) {
			if g.IsOpen(cell, slot) {
				closed = open
			}
			_, _ = out.WriteString(closed)
		}
		beam, gap := post+"---", post+"   "
		for row := -1; row < g.Layout().Rows; row++ {
			first, length := g.Row(row, 0)
			for cell := first; row >= 0 && cell < first+length; cell++ {
				put(cell, grid.SlotLeft, "|", " ")
				inside := "   "
				switch isStart, isFinish := cell == g.Start(), g.IsFinish(cell); {
				case isStart && isFinish:
					inside = "S" + finish + " "
				case isStart:
					inside = " S "
				case isFinish:
					inside = " " + finish + " "
				}
				_, _ = out.WriteString(inside)
			}
			if row >= 0 {
				_, _ = out.WriteString("|\n")
			}
			for cell := first; cell < first+length; cell++ {
				put(cell, grid.SlotDown, beam, gap)
			}
			if _, err := out.WriteString(post + "\n"); err != nil {
				return err
			}
		}
		return out.Flush()
	}
}
