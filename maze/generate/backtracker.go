package generate

import "example.com/warren/internal/grid"

// backtracker walks to a random new square, and backs up when there is none.
func backtracker(c *carver) {
	visited := c.Outside()
	cell := c.begin(c.randomSquare(), visited)
	stack := grid.NewTrail(c.Grid, cell, c.Squares())
	for left := c.Squares() - 1; left > 0 && !c.watch.Stopped(1); left-- {
		free := c.Free(cell, visited)
		for free == 0 {
			from := cell
			cell = c.Neighbor(cell, stack.Pop())
			c.watch.Report(grid.Retreat, from, cell)
			free = c.Free(cell, visited)
		}
		slot := c.random.Slot(free)
		stack.Push(c.Back(cell, slot))
		cell = c.open(cell, slot)
		visited.Set(cell)
	}
}
