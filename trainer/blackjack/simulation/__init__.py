"""What a simulation is asked and what it finds, and the arithmetic on those. `trainer.simulator` plays it."""
