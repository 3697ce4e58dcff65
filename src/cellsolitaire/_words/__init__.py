"""Every sentence for a player, and the printed board."""
