package generate

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/warren/internal/grid"
	"example.com/warren/maze"
)

// id lists the options that are not defaults, then the seed: "hex-20x15-prim-loops10-4821".
func (p *plan) id() string {
	l := p.layout
	var parts []string
	add := func(wanted bool, part string) {
		if wanted {
			parts = append(parts, part)
		}
	}
	add(l.Shape != grid.Square, string(l.Shape))
	add(l.Shape != grid.Circle, strconv.Itoa(l.Columns)+"x"+strconv.Itoa(l.Rows))
	add(l.Shape == grid.Circle, strconv.Itoa(l.Rows))
	add(l.Floors > 1, "floors"+strconv.Itoa(l.Floors))
	add(p.Stairs > 0, "stairs"+strconv.Itoa(p.Stairs))
	add(p.maskSum != "", "mask"+p.maskSum)
	add(p.Algorithm != "" && p.Algorithm != Backtracker, string(p.Algorithm))
	add(p.Loops > 0, "loops"+strconv.Itoa(p.Loops))
	add(p.Ends != "" && p.Ends != Corners, string(p.Ends))
	add(p.Unsolvable, "unsolvable")
	add(true, strconv.FormatUint(p.Seed, 10))
	return strings.Join(parts, "-")
}

var idPattern = sync.OnceValue(func() *regexp.Regexp {
	names := make([]string, len(algorithms))
	for i, a := range algorithms {
		names[i] = string(a.name)
	}
	return regexp.MustCompile(`^(?:(?:(hex|triangle)-)?(\d{1,9})x(\d{1,9})|(circle)-(\d{1,9}))` +
		`(?:-floors(\d{1,9}))?(?:-stairs(\d{1,9}))?(?:-mask([0-9a-f]{6}))?(?:-(` + strings.Join(names, "|") + `))?` +
		`(?:-loops(\d{1,9}))?(?:-(farthest|random|edges))?(-unsolvable)?-(\d+)$`)
})

// ParseID returns the options that make the maze with that ID. For a masked
// maze the caller adds the Mask, and New refuses any but the right one.
func ParseID(id string) (Options, error) {
	part := idPattern().FindStringSubmatch(strings.ToLower(strings.TrimSpace(id)))
	if part == nil {
		return Options{}, fmt.Errorf("%.80q is not a maze ID: expected one such as 20x15-4821 or hex-12x12-prim-77", id)
	}
	seed, err := strconv.ParseUint(part[13], 10, 64)
	if err != nil {
		return Options{}, fmt.Errorf("%.80q is not a maze ID: its seed is too large", id)
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // a part that is left out is 0
		return n
	}
	return Options{
		Layout:  maze.Layout{Shape: maze.Shape(part[1] + part[4]), Columns: number(part[2]), Rows: number(part[3] + part[5]), Floors: number(part[6])},
		Stairs:  number(part[7]),
		maskSum: part[8], unmasked: part[8] == "", Algorithm: Algorithm(part[9]), Loops: number(part[10]),
		Ends: Ends(part[11]), Unsolvable: part[12] != "", Seed: seed,
	}, nil
}

// holesSum is a short fingerprint of the squares that a mask leaves out.
func holesSum(holes []int) string {
	var sum uint64
	for _, cell := range holes {
		sum = grid.Mix(sum ^ uint64(cell))
	}
	return fmt.Sprintf("%06x", sum>>40)
}
