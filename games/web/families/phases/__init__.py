"""Phase 10, on the pages."""
