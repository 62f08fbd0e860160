package generate

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.com/warren/internal/grid"
	"example.com/warren/internal/words"
	"example.com/warren/maze"
)

const (
	maxCount = 1_000_000
	// Many gives up after maxRepeats repeats in a row, or sooner if they add up to repeatBudget squares.
	maxRepeats   = 10_000
	repeatBudget = 20_000_000
	batchSquares = 1 << 20
)

// Many yields count mazes whose walls all differ, made on all cores. The first
// is the one that New makes. It ends with an error if too few can be found.
func Many(ctx context.Context, o Options, count int) iter.Seq2[*maze.Maze, error] {
	return func(yield func(*maze.Maze, error) bool) {
		if err := many(ctx, o, count, func(m *maze.Maze) bool { return yield(m, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

func many(ctx context.Context, o Options, count int, yield func(*maze.Maze) bool) error {
	if count < 1 || count > maxCount {
		return fmt.Errorf("the count must be from 1 to %d, not %d", maxCount, count)
	}
	if o.Observe != nil {
		return errors.New("only one maze at a time can be observed")
	}
	p, err := newPlan(o)
	if err != nil {
		return err
	}
	cost := p.squares * p.layout.Floors
	if o.Difficulty != "" {
		cost *= 10 * candidates
	}
	patience := min(max(repeatBudget/cost, 2), maxRepeats)
	seen := map[uint64]bool{}
	for made, repeats := 0, 0; len(seen) < count; {
		size := min(max(batchSquares/cost, runtime.GOMAXPROCS(0)), 1024, max(count-len(seen), repeats))
		batch, err := p.batch(ctx, made, size)
		if err != nil {
			return err
		}
		made += size
		for _, m := range batch {
			sum := (*grid.Grid)(m).Passages().Sum()
			if seen[sum] {
				if repeats++; repeats >= patience {
					return fmt.Errorf("found only %s of the %d wanted, then %d repeats in a row: ask for fewer, or a larger size", words.Count(len(seen), "different maze"), count, repeats)
				}
				continue
			}
			if seen[sum], repeats = true, 0; !yield(m) || len(seen) == count {
				return nil
			}
		}
	}
	return nil
}

// batch makes size mazes of the series, from number first on.
func (p *plan) batch(ctx context.Context, first, size int) ([]*maze.Maze, error) {
	mazes := make([]*maze.Maze, size)
	var group errgroup.Group
	workers := min(runtime.GOMAXPROCS(0), size)
	for worker := range workers {
		group.Go(func() (err error) {
			for i := worker; i < size && err == nil; i += workers {
				seed := p.Seed
				if first+i > 0 {
					seed = derive(p.Seed, seriesStream, first+i)
				}
				mazes[i], err = p.make(ctx, seed)
			}
			return err
		})
	}
	return mazes, group.Wait()
}
