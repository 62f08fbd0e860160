package generate

import "slices"

// recentSquares is how far back a random pick may reach. Any farther, and a large maze misses the cache at every step.
const recentSquares = 256

// growingTree grows from its newest square half of the time, and otherwise from a random recent one.
func growingTree(c *carver) {
	visited := c.Outside()
	active := []uint32{uint32(c.begin(c.randomSquare(), visited))}
	for len(active) > 0 && !c.watch.Stopped(1) {
		reach := min(len(active), recentSquares)
		i := len(active) - 1 - max(c.random.Below(2*reach)-reach, 0)
		cell := int(active[i])
		if free := c.Free(cell, visited); free != 0 {
			cell = c.open(cell, c.pick(free))
			visited.Set(cell)
			active = append(active, uint32(cell))
		} else {
			active = slices.Delete(active, i, i+1)
		}
	}
}
