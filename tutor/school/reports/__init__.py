"""What teachers read: the class report, the gradebook, the live view, conversations, and answers to review.

The console, the command line and the API all show these, and work out no figure of their own.
"""
