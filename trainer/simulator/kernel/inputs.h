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

// Each input is set through an export that names its type, so that Python cannot fill it with another.
#define INPUT(type, name) \
    static type name;     \
    EXPORT("set " #name " " #type) void set_##name(type value) { name = value; }
#define ARRAY(type, name)    \
    static const type *name; \
    EXPORT("set " #name " " #type "[]") void set_##name(const type *items, int count) { name = items, (void)count; }
// An array that is copied to a fixed address, where it is quicker to read.
#define TABLE(type, name, room)                                                         \
    static type name[room];                                                             \
    EXPORT("set " #name " " #type "[]") void set_##name(const type *items, int count) { \
        if (count > (room)) __builtin_trap();                                           \
        __builtin_memcpy(name, items, count * sizeof(type));                            \
    }

typedef uint8_t byte;

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }
INLINE int sign(int number) { return (number > 0) - (number < 0); }
