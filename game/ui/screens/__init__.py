"""The screens around a battle, and the navigation between them."""
