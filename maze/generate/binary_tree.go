package generate

import "example.com/warren/internal/grid"

// binaryTree opens each square upwards or to the right.
func binaryTree(c *carver) {
	outside := c.Outside()
	for cell := range c.All() {
		if c.watch.Stopped(1) {
			return
		}
		if slots := c.Free(cell, outside) & (1<<grid.SlotUp | 1<<grid.SlotRight); slots != 0 {
			c.open(cell, c.pick(slots))
		}
	}
}
