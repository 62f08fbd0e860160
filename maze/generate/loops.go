package generate

import "math/bits"

// addLoops opens a percentage of the dead ends, each to a neighbour on its floor.
func (c *carver) addLoops(percent int) {
	if percent == 0 {
		return
	}
	deadEnd := func(cell int) bool { return bits.OnesCount(c.Exits(cell)) == 1 }
	left := 0
	for cell := range c.All() {
		if deadEnd(cell) {
			left++
		}
	}
	wanted, outside := (left*percent+50)/100, c.Outside()
	for cell := range c.All() {
		if wanted <= 0 || c.watch.Stopped(1) {
			return
		}
		if !deadEnd(cell) {
			continue
		}
		walls := c.Free(cell, outside) &^ c.Exits(cell) & (1<<c.FloorDegree() - 1)
		chosen := c.random.Below(left) < wanted
		left--
		if !chosen || walls == 0 {
			continue
		}
		slot := c.pick(walls)
		if to := c.Neighbor(cell, slot); deadEnd(to) {
			wanted--
			if to > cell {
				left--
			}
		}
		wanted--
		c.open(cell, slot)
	}
}
