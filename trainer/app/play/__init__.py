"""Starting, playing and looking back at a session."""
