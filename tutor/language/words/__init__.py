"""Single words: the tokenizer, the dictionary and its stemmer, and the lists of hedges and negations."""
