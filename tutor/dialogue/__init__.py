"""The dialogue manager: state, policy and wording."""
