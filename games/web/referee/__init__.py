"""Questions about cards, answered under any game's rules."""
