"""What the REST routes share: roles, checks of input, paging, ETags and limits."""
