"""The vocabulary that every stage shares: slim objects, and the inventory that holds them."""
