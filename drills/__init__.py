"""The shipped lessons, counting systems and index sets, all YAML."""
