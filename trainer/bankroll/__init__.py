"""What a game wins and risks: simulations, suggested bets and trips."""
