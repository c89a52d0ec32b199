"""The Textual app: its screens, widgets and stylesheet."""
