package words

import "testing"

func TestCount(t *testing.T) {
	if got := Count(0, "move") + ", " + Count(1, "move") + ", " + Count(2, "search"); got != "0 moves, 1 move, 2 searches" {
		t.Error(got)
	}
}
