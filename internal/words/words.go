// Package words helps messages to read as English.
package words

import (
	"fmt"
	"strings"
)

// Count gives a number with its noun: "1 move", "2 moves" or "3 searches".
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "ch"):
		return fmt.Sprintf("%d %ses", n, noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
