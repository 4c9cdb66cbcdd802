"""The studio's steps. Each has `routes`, and templates named after its pages."""
