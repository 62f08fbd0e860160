package generate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/warren/internal/grid"
	"example.com/warren/maze"
)

// Options say which maze to make. Only Layout must be set.
type Options struct {
	Layout     maze.Layout
	Algorithm  Algorithm // Backtracker if empty, unless Difficulty chooses
	Seed       uint64
	Mask       *Mask // the part of each floor to fill; nil for all of it
	Stairs     int   // between neighbouring floors, up to 16; 0 suits the size
	Loops      int   // the percentage of dead ends to open
	Ends       Ends  // Corners if empty
	Unsolvable bool  // wall the finish off from the start
	Difficulty Difficulty

	// Observe, if not nil, is called for each step.
	Observe func(maze.Step)

	// A parsed ID asks for the mask with that sum, or for none.
	maskSum  string
	unmasked bool
}

const maxStairs = 16

func gridLayout(l maze.Layout) (grid.Layout, error) {
	return grid.Layout{Shape: grid.Shape(l.Shape), Columns: l.Columns, Rows: l.Rows, Floors: l.Floors}.Checked()
}

func (o Options) check(l grid.Layout) error {
	switch {
	case o.Loops < 0 || o.Loops > 100:
		return fmt.Errorf("loops is a percentage from 0 to 100, not %d", o.Loops)
	case o.Stairs < 0 || o.Stairs > maxStairs:
		return fmt.Errorf("there can be 1 to %d staircases between floors, not %d", maxStairs, o.Stairs)
	case o.Stairs > 0 && l.Floors == 1:
		return errors.New("staircases need at least 2 floors")
	case !slices.Contains([]Ends{"", Corners, Farthest, Random, Edges}, o.Ends):
		return fmt.Errorf("unknown ends %q: expected corners, farthest, random or edges", o.Ends)
	case o.Difficulty != "" && !slices.Contains(Difficulties(), o.Difficulty):
		return fmt.Errorf("unknown difficulty %q: expected easy, medium, hard or expert", o.Difficulty)
	case o.Difficulty != "" && o.Unsolvable:
		return errors.New("an unsolvable maze has no difficulty")
	case l.Shape == grid.Triangle && l.Columns == 1 && l.Rows > 2:
		return errors.New("one column of triangles falls apart: use at least 2 columns")
	case o.unmasked && o.Mask != nil:
		return errors.New("this ID is of a maze with no mask, so no mask or text can go with it")
	case o.maskSum != "" && o.Mask == nil:
		return errors.New("this ID is of a masked maze: give its mask or text too")
	}
	a, ok := findAlgorithm(cmp.Or(o.Algorithm, Backtracker))
	if !ok {
		return fmt.Errorf("unknown algorithm %q: expected one of %v", o.Algorithm, Algorithms())
	}
	if a.needsRows && (l.Shape != grid.Square || l.Floors > 1 || o.Mask != nil) {
		return fmt.Errorf("%s needs plain rows: squares on one floor, with no mask; backtracker or kruskal suits any maze", a.name)
	}
	return nil
}
