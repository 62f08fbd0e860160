package generate

import (
	"math/bits"

	"example.com/warren/internal/grid"
)

// huntAndKill walks until it is stuck, then hunts for a new square beside the
// maze. The hunt goes on from where the last one ended, through a set of just
// those squares, so it takes linear time in all.
func huntAndKill(c *carver) {
	outside, visited, beside := c.Outside(), c.Outside(), grid.NewBits(c.Cells())
	cell, hunt := c.begin(c.randomSquare(), visited), 0
	for left := c.Squares() - 1; left > 0 && !c.watch.Stopped(1); left-- {
		free := c.Free(cell, visited)
		for slots := free; slots != 0; slots &= slots - 1 {
			beside.Set(c.Neighbor(cell, bits.TrailingZeros(slots)))
		}
		if free != 0 {
			cell = c.open(cell, c.pick(free))
			visited.Set(cell)
		} else {
			if hunt = beside.NextSet(hunt); hunt < 0 {
				hunt = beside.NextSet(0)
			}
			cell = c.begin(hunt, visited)
			c.open(cell, c.pick(c.Free(cell, outside)&^c.Free(cell, visited)))
		}
		beside.Clear(cell)
	}
}
