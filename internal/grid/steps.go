package grid

// Side says which way a slot faces. The values match package maze's.
type Side uint8

// The sides. NoSide marks a slot that a square does not use.
const (
	NoSide Side = iota
	Right
	Bottom
	Left
	Top
	BottomRight
	BottomLeft
	TopLeft
	TopRight
	Clockwise
	Counterclockwise
	Inward
	Outward
	Upstairs
	Downstairs
)

// Steps is one row of the neighbour table. A slot is an index into its arrays.
// Slots past the grid's degree have offset 0, so they lead back to the square itself.
type Steps struct {
	Cell [8]int32 // from a cell to its neighbour
	Wall [8]int32 // from a cell's first wall bit to the wall between the two
	Back [8]uint8 // the neighbour's slot that leads back
	Side [8]Side
}

// ceilingBit is the wall bit that holds a staircase to the floor above.
const ceilingBit = 3

// own fills a slot whose wall is stored in the square itself.
func (s *Steps) own(slot int, side Side, offset, bit, back int) {
	s.Cell[slot], s.Wall[slot], s.Back[slot], s.Side[slot] = int32(offset), int32(bit), uint8(back), side
}

// borrow fills a slot whose wall is stored in the neighbour.
func (s *Steps) borrow(slot int, side Side, offset, bit, back int, wallShift uint) {
	s.own(slot, side, offset, offset<<wallShift+bit, back)
}
