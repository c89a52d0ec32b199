// Every random number is a hash of a key and a position. So a round can be played twice, and mistakes never disturb
// the shuffle.
#pragma once
#include "inputs.h"

typedef uint64_t Key;

// The output at `position` of the SplitMix64 generator (Steele, Lea and Flood) seeded with `key`.
INLINE uint64_t hash(Key key, int64_t position) {
    uint64_t bits = key + (uint64_t)position * 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

// From 0 up to `choices`.
INLINE int pick(uint64_t bits, int choices) { return (bits & 0xFFFFFFFFFF) * (uint32_t)choices >> 40; }

// A whole number of LUCK_BITS.
INLINE int64_t whole_luck(Key key, int64_t position) { return hash(key, position) & ((1ULL << LUCK_BITS) - 1); }

// From 0 up to 1.
INLINE double luck(Key key, int64_t position) { return whole_luck(key, position) * (1.0 / (1LL << LUCK_BITS)); }

INLINE bool happens(double chance, Key key, int64_t position) { return chance > 0 && luck(key, position) < chance; }
