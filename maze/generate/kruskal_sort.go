package generate

import (
	"cmp"
	"slices"
)

// sortByWeight sorts edges that are already in order but for their weights,
// with two passes of a radix sort. It returns its scratch space for reuse.
func sortByWeight(edges, spare []uint64) (sorted, scratch []uint64) {
	const digitBits = weightBits / 2
	if len(edges) < 1<<digitBits/8 {
		slices.Sort(edges)
		return edges, spare
	}
	spare = slices.Grow(spare[:0], len(edges))[:len(edges)]
	for shift := weightShift; shift < weightShift+weightBits; shift += digitBits {
		var starts [1 << digitBits]uint32
		for _, edge := range edges {
			starts[edge>>shift%uint64(len(starts))]++
		}
		total := uint32(0)
		for digit, count := range starts {
			starts[digit], total = total, total+count
		}
		for _, edge := range edges {
			start := &starts[edge>>shift%uint64(len(starts))]
			spare[*start] = edge
			*start++
		}
		edges, spare = spare, edges
	}
	return edges, spare
}

func sortWaiting(waiting []waitingEdge) {
	slices.SortFunc(waiting, func(a, b waitingEdge) int { return cmp.Compare(a.edge, b.edge) })
}
