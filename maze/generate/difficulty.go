package generate

import (
	"context"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/warren/internal/grid"
	"example.com/warren/maze/analyze"
)

// Difficulty chooses among mazes of one layout by their measured effort (see analyze.Effort).
type Difficulty string

// The levels.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert"
)

// Difficulties lists the levels from the easiest.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard, Expert} }

const (
	candidates       = 24
	maxGradedSquares = 1_000_000
)

// graded measures many candidates, and returns the plan of the one that suits
// the level. The levels lie evenly from the least effort to the most.
func (p plan) graded(ctx context.Context) (plan, error) {
	mix := []Algorithm{Backtracker, Kruskal, HuntAndKill, GrowingTree, Backtracker, Prim}
	if p.Algorithm != "" {
		mix = []Algorithm{p.Algorithm}
	}
	var plans [candidates]plan
	var efforts [candidates]int
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range plans {
		plans[i] = p
		plans[i].Algorithm, plans[i].Seed, plans[i].Observe = mix[i%len(mix)], derive(p.Seed, candidateStream, i), nil
		group.Go(func() error {
			m, err := plans[i].build(ctx)
			if err != nil {
				return err
			}
			effort, err := analyze.Effort(ctx, m)
			efforts[i] = int(math.Round(10 * effort))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return p, err
	}
	least, most := slices.Min(efforts[:]), slices.Max(efforts[:])
	target := least + (most-least)*slices.Index(Difficulties(), p.Difficulty)/3
	miss := func(i int) int { return max(efforts[i]-target, target-efforts[i]) }
	best := 0
	for i := range efforts {
		if miss(i) < miss(best) {
			best = i
		}
	}
	plans[best].Observe = p.Observe
	return plans[best], nil
}

// derive returns the i-th seed of a series.
func derive(seed, stream uint64, i int) uint64 {
	return grid.Mix(grid.Mix(grid.Mix(seed)+stream)+uint64(i)) % grid.ShortSeeds
}
