"""Making the shipped policies and critics, and measuring them."""
