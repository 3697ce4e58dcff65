"""What a `Position` needs to say: phrases, refusals and the printed board."""
