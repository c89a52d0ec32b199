// How Python hands values to the kernel. Each thread has an instance of its own, so inputs are plain globals.
// The constants in capitals that no file here defines come from layout.py, through the build.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define EXPORT(name) __attribute__((export_name(name)))
// Such a function is compiled into its caller. A constant `flawed` then costs a perfect player nothing.
#define INLINE static inline __attribute__((always_inline))
// Such a function has the processor's registers to itself.
#define APART static __attribute__((noinline))

// Python writes each input straight into memory, since a call takes it as long as a thousand rounds. An export names
// the input and its type, and gives its size in the upper half and its address in the lower.
#define LOCATE(name, type) \
    EXPORT("input " #name " " type) int64_t locate_##name(void) { return (int64_t)sizeof name << 32 | (uintptr_t)&name; }
#define INPUT(type, name) \
    static type name;     \
    LOCATE(name, #type)
// An array of up to so many items at a fixed address, where it is quicker to read.
#define TABLE(type, name, room) \
    static type name[room];     \
    LOCATE(name, #type)
// An array of any length, for which Python makes room.
#define ARRAY(type, name)    \
    static const type *name; \
    LOCATE(name, #type "*")

typedef uint8_t byte;

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }
INLINE int sign(int number) { return (number > 0) - (number < 0); }
