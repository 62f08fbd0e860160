package generate

import (
	"slices"

	"example.com/warren/internal/grid"
)

// Algorithm is a way to carve a perfect maze.
type Algorithm string

// The algorithms. The last four need plain rows: squares on one floor, with no mask.
const (
	Backtracker  Algorithm = "backtracker"
	HuntAndKill  Algorithm = "hunt-and-kill"
	GrowingTree  Algorithm = "growing-tree"
	Prim         Algorithm = "prim"
	Kruskal      Algorithm = "kruskal"
	Wilson       Algorithm = "wilson"
	AldousBroder Algorithm = "aldous-broder"
	Eller        Algorithm = "eller"
	Sidewinder   Algorithm = "sidewinder"
	BinaryTree   Algorithm = "binary-tree"
	Division     Algorithm = "division"
)

type algorithm struct {
	name      Algorithm
	carve     func(*carver)
	needsRows bool
	// walkSteps estimates a random walk's length over n squares of a roughly square floor.
	walkSteps func(n float64) float64
}

var algorithms = []algorithm{
	{name: Backtracker, carve: backtracker},
	{name: HuntAndKill, carve: huntAndKill},
	{name: GrowingTree, carve: growingTree},
	{name: Prim, carve: prim},
	{name: Kruskal, carve: kruskal},
	{name: Wilson, carve: wilson, walkSteps: wilsonSteps},
	{name: AldousBroder, carve: aldousBroder, walkSteps: aldousBroderSteps},
	{name: Eller, carve: eller, needsRows: true},
	{name: Sidewinder, carve: sidewinder, needsRows: true},
	{name: BinaryTree, carve: binaryTree, needsRows: true},
	{name: Division, carve: division, needsRows: true},
}

// Algorithms lists every algorithm.
func Algorithms() []Algorithm {
	names := make([]Algorithm, len(algorithms))
	for i, a := range algorithms {
		names[i] = a.name
	}
	return names
}

func findAlgorithm(name Algorithm) (algorithm, bool) {
	i := slices.IndexFunc(algorithms, func(a algorithm) bool { return a.name == name })
	return algorithms[max(i, 0)], i >= 0
}

// carver is what each stage of making a maze works with. An algorithm gets one
// connected floor with all walls closed, and returns early once watch says to stop.
type carver struct {
	*grid.Grid
	random *grid.Random
	watch  *grid.Watch
}

// open takes a wall away, and returns the square behind it.
func (c *carver) open(cell, slot int) int {
	s := c.Steps(cell)
	to := cell + int(s.Cell[slot&7])
	c.Passages().Set(cell<<(c.WallShift()&3) + int(s.Wall[slot&7]))
	c.watch.Report(grid.OpenWall, cell, to)
	return to
}

func (c *carver) close(cell, slot int) {
	c.Close(cell, slot)
	c.watch.Report(grid.CloseWall, cell, c.Neighbor(cell, slot))
}

// pick chooses one of a set of slots.
func (c *carver) pick(slots uint) int { return grid.PickSlot(slots, c.random.Word()) }

// randomSquare picks any square with equal chance.
func (c *carver) randomSquare() int {
	l := c.Layout()
	for {
		p := grid.Position{Column: c.random.Below(l.Columns), Row: c.random.Below(l.Rows), Floor: c.random.Below(l.Floors)}
		if cell, ok := c.Cell(p); ok && !c.Removed(cell) {
			return cell
		}
	}
}

// begin marks a first square as visited.
func (c *carver) begin(cell int, visited grid.Bits) int {
	visited.Set(cell)
	c.watch.Report(grid.Visit, cell, cell)
	return cell
}
