package generate

import "example.com/warren/internal/grid"

// sidewinder cuts each row into runs, and opens each run upwards once.
func sidewinder(c *carver) {
	for row := range c.Layout().Rows {
		run, length := c.Row(row, 0)
		for cell, last := run, run+length-1; cell <= last; cell++ {
			if c.watch.Stopped(1) {
				return
			}
			if cell < last && (row == 0 || c.random.Below(2) == 0) {
				c.open(cell, grid.SlotRight)
			} else if row > 0 {
				c.open(run+c.random.Below(cell-run+1), grid.SlotUp)
				run = cell + 1
			}
		}
	}
}
