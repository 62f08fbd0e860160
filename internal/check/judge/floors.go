package judge

import (
	"slices"
	"strings"
)

// cells returns what stands between a line's bars.
func cells(line string) []string {
	parts := strings.Split(line, "|")
	if len(parts) < 3 {
		return nil
	}
	return parts[1 : len(parts)-1]
}

// isDashed reports whether a line is a floor or roof such as |---| or +---+.
func isDashed(line string) bool {
	return strings.Contains(line, "--") && strings.Trim(line, "+-| ") == ""
}

func isUnderlined(line string) bool { return cells(line) != nil && strings.Contains(line, "_") }

// readBoard takes a line with bars as part of a floor, and underscores or dashes as its end.
// With no such ends, or one line for each of the floors that there should be, a line is a floor.
func readBoard(lines []string, floors int) (b board, cellWidth int) {
	var floor []string
	var byLine board
	for _, line := range lines {
		if rooms := cells(line); rooms != nil && !isDashed(line) {
			cellWidth = len(rooms[0])
			for i, room := range rooms {
				if i == len(floor) {
					floor = append(floor, "")
				}
				rooms[i] = strings.NewReplacer(" ", "", "_", "").Replace(room)
				floor[i] += rooms[i]
			}
			byLine = append(byLine, rooms)
		}
		if floor != nil && (isUnderlined(line) || isDashed(line)) {
			b, floor = append(b, floor), nil
		}
	}
	if !slices.ContainsFunc(lines, isUnderlined) && (b == nil || len(byLine) == floors) {
		return byLine, cellWidth
	}
	if floor != nil {
		b = append(b, floor)
	}
	return b, cellWidth
}

// remarkOnFloors tells how the floors and walls of a right building differ from the handout's.
func (v *Verdict) remarkOnFloors(lines []string) {
	switch first := slices.IndexFunc(lines, func(line string) bool { return cells(line) != nil }); {
	case slices.ContainsFunc(lines, isUnderlined):
	case slices.ContainsFunc(lines[first:], isDashed):
		v.remark("the floors are drawn with dashes, not underscores")
	default:
		v.remark("there are no lines under the floors")
	}
	var above []string
	for _, line := range lines {
		rooms := cells(line)
		if rooms == nil {
			continue
		}
		if above != nil && !slices.EqualFunc(above, rooms, func(a, b string) bool { return len(a) == len(b) }) {
			v.remark("the walls are not in line")
		}
		above = rooms
	}
}
