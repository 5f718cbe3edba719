"""The print studio's pages."""
