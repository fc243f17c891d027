"""Games in which players bid for tricks: Spades and Oh Hell."""
