package generate

import "example.com/warren/internal/grid"

// eller carves one row at a time, and remembers only which of that row's squares are joined.
func eller(c *carver) {
	l := c.Layout()
	e := newEllerRows(l.Columns, c.random)
	for row := 0; row < l.Rows && !c.watch.Stopped(l.Columns); row++ {
		first, _ := c.Row(row, 0)
		e.carve(c.Passages(), first, row == l.Rows-1)
		for cell := first; c.watch.Observed() && cell < first+l.Columns; cell++ {
			for _, slot := range [...]int{grid.SlotLeft, grid.SlotDown} {
				if c.IsOpen(cell, slot) {
					c.watch.Report(grid.OpenWall, cell, c.Neighbor(cell, slot))
				}
			}
		}
	}
}

// ellerRows keeps each set of joined columns as a ring, in order from left to
// right. Passages cannot cross, so two neighbours are in one set exactly when one follows the other.
type ellerRows struct {
	next, previous []uint32
	random         *grid.Random
}

func newEllerRows(columns int, random *grid.Random) *ellerRows {
	return &ellerRows{newSets(columns), newSets(columns), random}
}

// carve opens the walls of the row that begins at cell first.
func (e *ellerRows) carve(passages grid.Bits, first int, lastRow bool) {
	next, previous := e.next, e.previous
	for done := 0; done < len(next); done += 32 {
		// Each square has two coins: whether to join its right neighbour, and whether to open downwards.
		coins := e.random.Word()
		if lastRow {
			coins = ^uint64(0)
		}
		var rights, downs uint64
		for i := range min(32, len(next)-done) {
			column := uint32(done + i)
			if right := column + 1; coins&1 != 0 && int(right) < len(next) && next[column] != right {
				after, before := next[column], previous[right]
				next[before], previous[after] = after, before
				next[column], previous[right] = right, column
				rights |= 1 << (2 * i & 63)
			}
			if coins&2 != 0 || next[column] == column {
				downs |= 2 << (2 * i & 63)
			} else {
				after, before := next[column], previous[column]
				next[before], previous[after] = after, before
				next[column], previous[column] = column, column
			}
			coins >>= 2
		}
		passages.Merge(2*(first+done+1), rights)
		if !lastRow {
			passages.Merge(2*(first+done), downs)
		}
	}
}
