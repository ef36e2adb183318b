"""The saves and share links of the official app."""
