"""Drawing with Rich, for the screens and the command line alike. Users' text only ever goes in as plain Text."""
