package maze

// Step is one thing that a solver or a generator did, as told to its observer.
type Step struct {
	Action   Action
	From, To Position // the same square where a search begins
}

// Action is the kind of a Step.
type Action uint8

// The actions.
const (
	Visit     Action = iota // went from one square to another; for a stack, a push of To
	Retreat                 // backed out of From; for a stack, a pop
	OpenWall                // took away the wall between the two
	CloseWall               // put up the wall between the two
)
