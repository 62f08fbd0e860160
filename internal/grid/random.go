package grid

import (
	"math/bits"
	"math/rand/v2"
)

// Random is the source of every choice that shapes a maze. It takes only raw
// PCG output from the standard library, so that a seed means the same for good.
type Random struct{ pcg rand.PCG }

// NewRandom returns one of a seed's independent streams.
func NewRandom(seed, stream uint64) *Random {
	r := &Random{}
	r.pcg.Seed(Mix(seed), Mix(stream))
	return r
}

// Mix scrambles a number one to one (the SplitMix64 step).
func Mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Word returns 64 random bits.
func (r *Random) Word() uint64 { return r.pcg.Uint64() }

// Below returns a number from 0 to n-1. Its bias is under n in 2^64.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Slot returns one of the set bits of slots, which must not be 0.
func (r *Random) Slot(slots uint) int {
	return int(nthSlot[uint8(slots)][r.Below(bits.OnesCount8(uint8(slots)))&7])
}

// nthSlot lists the set bits of each byte, so that choosing one takes no branch.
var nthSlot = func() (table [256][8]uint8) {
	for slots := range table {
		for n, rest := 0, uint(slots); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[slots][n] = uint8(bits.TrailingZeros(rest))
		}
	}
	return table
}()
