package generate

import (
	"math/bits"

	"example.com/warren/internal/grid"
)

// prim joins a random square of the frontier to a random neighbour in the maze.
func prim(c *carver) {
	seen, joined := c.Outside(), grid.NewBits(c.Cells())
	every := uint(1)<<c.Degree() - 1
	cell := c.begin(c.randomSquare(), seen)
	joined.Set(cell)
	var frontier []uint32
	for !c.watch.Stopped(1) {
		for slots := c.Free(cell, seen); slots != 0; slots &= slots - 1 {
			next := c.Neighbor(cell, bits.TrailingZeros(slots))
			seen.Set(next)
			frontier = append(frontier, uint32(next))
		}
		if len(frontier) == 0 {
			return
		}
		i, last := c.random.Below(len(frontier)), len(frontier)-1
		cell, frontier[i] = int(frontier[i]), frontier[last]
		frontier = frontier[:last]
		joined.Set(cell)
		c.open(cell, c.random.Slot(every&^c.Free(cell, joined)))
	}
}
