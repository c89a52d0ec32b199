"""Am I ready? `reading.py` has what a user does, and `record.py` the report that every front end draws."""
