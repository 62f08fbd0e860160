package generate

import (
	"math/bits"

	"example.com/warren/internal/grid"
)

// kruskal takes the walls in order of a random weight, and opens each one that
// joins two parts.
//
// Done plainly, every wall is a cache miss. So it works a tile at a time. A part
// that has no square on the tile's rim has all its walls in the tile, and its
// lightest one is certain to open. Only walls between two parts that both reach
// the rim, and walls between tiles, wait for a small last pass. The maze is the
// same for any size of tile.
func kruskal(c *carver) { kruskalInTiles(c, 160) }

const (
	// An edge packs weight, square and slot, so that its order as a number is its turn.
	weightBits  = 22
	weightShift = 40
	slotBits    = 3
)

// waitingEdge joins the parts of two rim cells, if the last pass finds them apart.
type waitingEdge struct {
	edge uint64
	a, b uint32
}

type kruskalRun struct {
	*carver
	salt    uint64
	outside grid.Bits
	rim     grid.Bits
	waiting []waitingEdge

	// These describe one tile, whose squares are numbered from 0.
	cells        []uint32
	parts        sets
	sizes        []uint16 // for each part, its squares beside the root
	anchors      []uint32 // for each part, one of its cells on the rim, or 0
	edges, spare []uint64
}

func kruskalInTiles(c *carver, side int) {
	k := &kruskalRun{carver: c, salt: c.random.Word(), outside: c.Outside(), rim: grid.NewBits(c.Cells())}
	l := c.Layout()
	// A thin maze gets thin tiles of the same area.
	width := min(l.Columns, side*side/min(l.Rows, side))
	height := side * side / width
	if tiles := (l.Columns + width - 1) / width * ((l.Rows + height - 1) / height); tiles > 1 {
		k.waiting = make([]waitingEdge, 0, tiles*(min(width, l.Rows)+min(height, l.Columns))*c.Degree())
	}
	for top := 0; top < l.Rows; top += height {
		for left := 0; left < l.Columns && !c.watch.Stopped(side*side); left += width {
			k.gather(left, top, width, min(height, l.Rows-top))
			k.joinWithinTile()
		}
	}
	if c.watch.Err() == nil {
		k.joinTiles()
	}
}

func (k *kruskalRun) weight(cell, slot int) uint64 {
	return grid.Mix(k.salt+uint64(cell<<slotBits|slot)) >> (64 - weightBits) << weightShift
}

// gather lists a tile's squares and inner edges, and sets its outer edges aside.
func (k *kruskalRun) gather(left, top, width, height int) {
	type run struct{ first, length int }
	runAt := func(row int) run {
		if row < 0 || row >= height {
			return run{}
		}
		first, length := k.Row(top+row, 0)
		return run{first + left, max(min(width, length-left), 0)}
	}
	within := func(r run, cell int) bool { return uint(cell-r.first) < uint(r.length) }

	k.cells, k.anchors, k.edges = k.cells[:0], k.anchors[:0], k.edges[:0]
	for row := range height {
		above, here, below := runAt(row-1), runAt(row), runAt(row+1)
		for cell := here.first; cell < here.first+here.length; cell++ {
			square, anchor := len(k.cells), uint32(0)
			var slots uint
			if !k.outside.Has(cell) {
				slots = k.Free(cell, k.outside)
			}
			for steps := k.Steps(cell); slots != 0; slots &= slots - 1 {
				slot := bits.TrailingZeros(slots)
				next := cell + int(steps.Cell[slot&7])
				switch inside := within(here, next) || within(below, next) || within(above, next); {
				case inside && next > cell:
					other := square + next - cell
					if !within(here, next) {
						other += here.first + here.length - below.first
					}
					k.edges = append(k.edges, k.weight(cell, slot)|uint64(square<<(slotBits+16)|slot<<16|other))
				case !inside:
					anchor = uint32(cell)
					k.rim.Set(cell)
					if next > cell {
						k.wait(cell, slot, anchor, uint32(next))
					}
				}
			}
			k.cells, k.anchors = append(k.cells, uint32(cell)), append(k.anchors, anchor)
		}
	}
}

func (k *kruskalRun) wait(cell, slot int, a, b uint32) {
	k.waiting = append(k.waiting, waitingEdge{k.weight(cell, slot) | uint64(cell<<slotBits|slot), a, b})
}

func (k *kruskalRun) joinWithinTile() {
	k.parts, k.sizes = k.parts.reset(len(k.cells)), append(k.sizes[:0], make([]uint16, len(k.cells))...)
	k.edges, k.spare = sortByWeight(k.edges, k.spare)
	for _, edge := range k.edges {
		square, slot := uint32(uint16(edge>>(slotBits+16))), int(edge>>16&7)
		a, b := k.parts.find(square), k.parts.find(uint32(uint16(edge)))
		if a == b {
			continue
		}
		if min(k.anchors[a], k.anchors[b]) == 0 {
			k.open(int(k.cells[square]), slot)
		} else {
			k.wait(int(k.cells[square]), slot, k.anchors[a], k.anchors[b])
		}
		// The larger part stays the root, which keeps find short. One comparison of packed numbers needs no branch.
		sizeA, sizeB := uint32(k.sizes[a]), uint32(k.sizes[b])
		root := max(sizeA<<16|a, sizeB<<16|b) & 0xffff
		k.parts[a^b^root], k.sizes[root], k.anchors[root] = root, uint16(sizeA+sizeB+1), max(k.anchors[a], k.anchors[b])
		if k.watch.Stopped(0) {
			return
		}
	}
}

func (k *kruskalRun) joinTiles() {
	if len(k.waiting) == 0 {
		return
	}
	// A rim cell's number is how many come before it.
	before, total := make([]uint32, len(k.rim)), 0
	for i, word := range k.rim {
		before[i], total = uint32(total), total+bits.OnesCount64(word)
	}
	number := func(cell uint32) uint32 {
		return before[cell>>6] + uint32(bits.OnesCount64(k.rim[cell>>6]&(1<<(cell&63)-1)))
	}
	sortWaiting(k.waiting)
	parts := newSets(total)
	for _, w := range k.waiting {
		if k.watch.Stopped(1) {
			return
		}
		if parts.join(number(w.a), number(w.b)) {
			k.open(int(w.edge&(1<<weightShift-1)>>slotBits), int(w.edge&7))
		}
	}
}
