"""Each file here has a list `CAREERS`, which `benchmarks.verdicts` finds and counts apart."""
