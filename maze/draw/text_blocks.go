package draw

// printBlocks gives each block one character, or two in the Unicode style, which looks square.
func (p *printer) printBlocks() {
	solid, width := "#", 1
	if p.unicode {
		solid, width = "██", 2
	}
	for row := 0; row < p.grid.Layout().Rows && !p.failed(); row++ {
		first, length := p.grid.Row(row, 0)
		for cell := first; cell < first+length; cell++ {
			if p.grid.Removed(cell) {
				p.put(solid)
				continue
			}
			mark := p.mark(cell)
			mark = mark[:min(len(mark), width)]
			if mark != "" {
				p.putMark(mark)
			}
			p.spaces += width - len(mark)
		}
		p.endLine()
	}
}
