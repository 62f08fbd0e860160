package generate

// growingTree grows from its newest square three times in four, and otherwise from a random one.
func growingTree(c *carver) {
	visited := c.Outside()
	active := []uint32{uint32(c.begin(c.randomSquare(), visited))}
	for len(active) > 0 && !c.watch.Stopped(1) {
		newest := len(active) - 1
		i := newest
		if c.random.Below(4) == 0 {
			i = c.random.Below(len(active))
		}
		cell := int(active[i])
		switch free := c.Free(cell, visited); {
		case free != 0:
			cell = c.open(cell, c.random.Slot(free))
			visited.Set(cell)
			active = append(active, uint32(cell))
		case i == newest:
			active = active[:newest]
		default:
			// The oldest fills the gap, which keeps the newest in order.
			active[i] = active[0]
			active = active[1:]
		}
	}
}
