package generate

import "example.com/warren/internal/grid"

// backtracker walks to a random new square, and backs up when there is none.
func backtracker(c *carver) {
	visited := c.Outside()
	cell := c.begin(c.randomSquare(), visited)
	if c.Stride() > 0 && !c.watch.Observed() {
		backtrackOverSquares(c, cell, visited)
		return
	}
	stack := grid.NewTrail(c.Grid, cell, c.Squares())
	for left := c.Squares() - 1; left > 0 && !c.watch.Stopped(1); left-- {
		free := c.Free(cell, visited)
		for free == 0 {
			from := cell
			cell = c.Neighbor(cell, stack.Pop())
			c.watch.Report(grid.Retreat, from, cell)
			free = c.Free(cell, visited)
		}
		slot := c.pick(free)
		stack.Push(c.Back(cell, slot))
		cell = c.open(cell, slot)
		visited.Set(cell)
	}
}

// backtrackOverSquares makes the same choices with the neighbour table in
// registers. The top of its stack is one word, which takes 32 steps.
func backtrackOverSquares(c *carver, cell int, visited grid.Bits) {
	steps, stride, passages := c.Steps(cell), c.Stride(), c.Passages()
	stack, top, depth := make([]uint64, c.Squares()/32+1), uint64(0), uint(0)
	for left := c.Squares() - 1; left > 0; {
		free := 15 ^ (visited.Bit(cell+1) | visited.Bit(cell+stride)<<1 | visited.Bit(cell-1)<<2 | visited.Bit(cell-stride)<<3)
		if free == 0 {
			cell -= int(steps.Cell[top&3])
			if top, depth = top>>2, depth-1; depth%32 == 0 {
				top = stack[depth/32]
			}
			continue
		}
		slot := grid.PickSlot(free, c.random.Word()) & 3
		if depth%32 == 0 {
			if stack[depth/32] = top; c.watch.Stopped(32) {
				return
			}
		}
		top, depth, left = top<<2|uint64(slot), depth+1, left-1
		passages.Set(2*cell + int(steps.Wall[slot]))
		cell += int(steps.Cell[slot])
		visited.Set(cell)
	}
}
