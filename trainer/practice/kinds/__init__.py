"""One module or package for each drill kind. `registry.py` lists them."""
