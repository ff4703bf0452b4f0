"""A reader for each kind of key. Each gives a question's fields, or None if the key is not of its kind."""
