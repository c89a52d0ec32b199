"""Am I ready? The user's own game, simulated with the mistakes in their history. docs/method.md gives the model."""
