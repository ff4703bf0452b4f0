"""The entailment models, called readers: does an answer, read after its question, state a claim?"""
