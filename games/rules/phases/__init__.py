"""Phase 10, where getting through the phases outranks the points."""
