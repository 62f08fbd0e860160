package draw

import (
	"encoding/binary"
	"slices"
	"strings"

	"example.com/warren/internal/grid"
)

// printPlain draws a whole rectangle in ASCII, as printFloors would, but many
// times faster: a byte of wall bits is four squares, whose text comes from a table.
func (p *printer) printPlain() {
	l := p.grid.Layout()
	blank, beam := strings.Repeat(" ", p.width), strings.Repeat("-", p.width)
	sides := newLineTable(grid.LeftBit, "|"+blank, " "+blank, "|\n")
	beams := newLineTable(grid.BottomBit, "+"+beam, "+"+blank, "+\n")

	first, _ := p.grid.Row(0, 0)
	stride := l.Columns + 1
	p.printLine(beams, first-stride, false)
	for row := 0; row < l.Rows && !p.failed(); row++ {
		for line := range p.height {
			p.printLine(sides, first, line == p.height/2)
		}
		p.printLine(beams, first, false)
		first += stride
	}
}

// lineTable holds one kind of line's text for each run of four squares.
type lineTable struct {
	text [256][24]byte
	end  string
}

func newLineTable(bit int, closed, open, end string) *lineTable {
	t := &lineTable{end: end}
	for walls := range t.text {
		for square := range 4 {
			text := closed
			if walls>>(2*square+bit)&1 != 0 {
				text = open
			}
			copy(t.text[walls][square*len(text):], text)
		}
	}
	return t
}

// printLine builds a line in the writer's own buffer, in as many pieces as that takes.
func (p *printer) printLine(t *lineTable, first int, marked bool) {
	const slack = 32 * 6 // fill writes 32 squares at a time
	pitch := p.width + 1
	for end := first + p.grid.Layout().Columns; first < end; {
		if p.out.Available() < 2*slack && p.out.Flush() != nil {
			return
		}
		text := p.out.AvailableBuffer()
		text = text[:cap(text)]
		count := min(end-first, (len(text)-slack)/pitch)
		t.fill(text, p.grid.Passages(), first, count, pitch)
		if marked {
			p.addMarks(text, first, count)
		}
		_, _ = p.out.Write(text[:count*pitch])
		first += count
	}
	p.put(t.end)
}

func (t *lineTable) fill(text []byte, passages grid.Bits, first, count, pitch int) {
	for done := 0; done < count; done += 32 {
		walls := passages.Window(2 * (first + done))
		for at, end := done*pitch, min(done+32, count)*pitch; at < end; at += 4 * pitch {
			// Three words, since copying the array would call memmove.
			from, to := &t.text[uint8(walls)], text[at:at+24:at+24]
			binary.LittleEndian.PutUint64(to, binary.LittleEndian.Uint64(from[:]))
			binary.LittleEndian.PutUint64(to[8:], binary.LittleEndian.Uint64(from[8:]))
			binary.LittleEndian.PutUint64(to[16:], binary.LittleEndian.Uint64(from[16:]))
			walls >>= 8
		}
	}
}

func (p *printer) addMarks(text []byte, first, count int) {
	add := func(cell int) {
		if cell >= first && cell < first+count {
			mark := p.mark(cell)
			copy(text[(cell-first)*(p.width+1)+1+(p.width-len(mark))/2:], mark)
		}
	}
	if p.path != nil {
		// Cut the set short, or each empty row would be a search to its end.
		path := p.path[:(first+count)/64+1]
		for cell := path.NextSet(first); cell >= 0; cell = path.NextSet(cell + 1) {
			add(cell)
		}
	}
	add(p.grid.Start())
	finishes := p.grid.Finishes()
	for i, _ := slices.BinarySearch(finishes, first); i < len(finishes) && finishes[i] < first+count; i++ {
		add(finishes[i])
	}
}
