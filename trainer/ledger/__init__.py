"""The ledger of real visits: reading them in, and setting them against expectation."""
