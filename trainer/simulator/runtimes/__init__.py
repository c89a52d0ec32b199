"""What runs the kernel: wasmtime on a desktop, or the browser itself. Both modules have the same names."""
