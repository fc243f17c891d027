"""Who may come in: devices, invites, share links and the TV's code."""
