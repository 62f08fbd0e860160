package generate

import (
	"fmt"

	"example.com/warren/internal/grid"
)

// maxWalkSteps is a few minutes of random walking.
const maxWalkSteps = 3e10

// checkWalk refuses a random walk that would take too long. To cross a distance
// takes about its square in steps, and through a mask's narrows up to the distance times the area.
func (p *plan) checkWalk(a algorithm, floor *grid.Grid) error {
	if a.walkSteps == nil {
		return nil
	}
	n, across := float64(p.squares), float64(max(p.layout.Columns, p.layout.Rows))
	crossing := 4 * across * across
	if floor.Masked() {
		floor.OpenAll()
		flood := grid.NewFlood(floor, grid.Unwatched())
		flood.Begin(floor.Outside().NextClear(0))
		flood.Fill()
		crossing = n * float64(flood.Distance())
	}
	steps := (a.walkSteps(n) + crossing) * float64(p.layout.Floors)
	if p.Difficulty != "" {
		steps *= candidates
	}
	if steps > maxWalkSteps {
		return fmt.Errorf("%s walks at random, and would need about %.0f billion steps here (the limit is %.0f): kruskal looks much the same and suits any size",
			a.name, steps/1e9, maxWalkSteps/1e9)
	}
	return nil
}

// dice deals slots for a random walk, many from each random word. It may deal a
// slot that is not in use; that leads nowhere, and standing still biases nothing.
type dice struct {
	word  uint64
	left  int // rolls in word
	width int // bits in a roll
}

func newDice(g *grid.Grid) dice {
	if g.Degree() > 4 {
		return dice{width: 3}
	}
	return dice{width: 2}
}

func (d dice) refilled(random *grid.Random) dice {
	return dice{random.Word(), [...]int{2: 32, 3: 21}[d.width&3], d.width}
}

func (d dice) roll() (next dice, slot int) {
	return dice{d.word << (d.width & 3), d.left - 1, d.width}, int(d.word >> (-d.width & 63))
}
