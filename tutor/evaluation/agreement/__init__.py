"""Measuring how well the matchers agree with ratings that people gave."""
