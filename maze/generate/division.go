package generate

import "example.com/warren/internal/grid"

// division starts with an open field, and splits each room with a wall that has one door.
func division(c *carver) {
	outside := c.Outside()
	for cell := range c.All() {
		if c.watch.Stopped(1) {
			return
		}
		for _, slot := range [...]int{grid.SlotRight, grid.SlotDown} {
			if !outside.Has(c.Neighbor(cell, slot)) {
				c.open(cell, slot)
			}
		}
	}

	// A room's size and the steps between its cells are indexed by SlotRight and SlotDown.
	type room struct {
		first int
		size  [2]int
	}
	first, _ := c.Row(0, 0)
	step := [2]int{1, c.Neighbor(first, grid.SlotDown) - first}
	for rooms := []room{{first, [2]int{c.Layout().Columns, c.Layout().Rows}}}; len(rooms) > 0; {
		r := rooms[len(rooms)-1]
		rooms = rooms[:len(rooms)-1]
		if r.size[0] < 2 || r.size[1] < 2 {
			continue
		}
		across := grid.SlotRight
		if r.size[1] > r.size[0] || r.size[1] == r.size[0] && c.random.Below(2) == 0 {
			across = grid.SlotDown
		}
		along := 1 - across
		if c.watch.Stopped(r.size[along]) {
			return
		}
		cut, door := 1+c.random.Below(r.size[across]-1), c.random.Below(r.size[along])
		for i := range r.size[along] {
			if i != door {
				c.close(r.first+(cut-1)*step[across]+i*step[along], across)
			}
		}
		near, far := r, room{r.first + cut*step[across], r.size}
		near.size[across], far.size[across] = cut, r.size[across]-cut
		rooms = append(rooms, far, near)
	}
}
