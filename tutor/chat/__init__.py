"""A list of messages in, a turn out; and the habits of the chat front-ends that send such lists."""
