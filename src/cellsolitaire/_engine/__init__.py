"""What a `Position` does, as functions of its piles and its `Rulebook`."""
