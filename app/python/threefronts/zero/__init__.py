"""What the trainer knows of the self-taught agent."""
