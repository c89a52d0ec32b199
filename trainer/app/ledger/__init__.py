"""The ledger of real visits."""
