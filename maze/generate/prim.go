package generate

import "example.com/warren/internal/grid"

// prim joins a random square of the frontier to a random neighbour in the maze.
//
// Each pick lands far from the last, so its cost is the cache lines it touches.
// A cell's two flags therefore lie side by side, and are read without a branch.
func prim(c *carver) {
	const seen, joined = 0, 1
	flags, outside := grid.NewBits(2*c.Cells()), c.Outside()
	for cell := outside.NextSet(0); cell >= 0 && cell < c.Cells(); cell = outside.NextSet(cell + 1) {
		flags.Set(2*cell + seen)
	}
	degree, first := c.Degree(), c.begin(c.randomSquare(), outside)
	flags.Set(2*first + seen)
	frontier, size := []uint32{uint32(first)}, 1
	for size > 0 && !c.watch.Stopped(1) {
		if size+degree > len(frontier) {
			frontier = append(frontier, make([]uint32, size+degree)...)
		}
		i := c.random.Below(size)
		cell := int(frontier[i])
		size--
		frontier[i] = frontier[size]

		var ways uint
		for slot, offset := range c.Steps(cell).Cell[:degree] {
			next := cell + int(offset)
			word, shift := &flags[next>>5], 2*next&63
			ways |= uint(*word>>shift>>joined&1) << (slot & 7)
			frontier[size] = uint32(next)
			size += int(^*word >> shift >> seen & 1)
			*word |= 1 << seen << shift
		}
		flags.Set(2*cell + joined)
		if ways != 0 {
			c.open(cell, c.pick(ways))
		}
	}
}
