"""The OpenAPI schema, and the page for trying it."""
