"""The simulator: the kernel, which ships as WebAssembly, what it is told of a game, and running it on threads."""
