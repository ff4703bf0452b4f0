"""The tutor's stock phrases. Each set is used in rotation, and no phrase is in two sets.

The blanks are filled with the author's words or with numbers, never with a student's. An author's claim may be a
fragment, such as "to kill bacteria", so it follows a colon, never a comma or "that".
"""

PHRASES: dict[str, tuple[str, ...]] = {
    # Opening and moving between questions
    "welcome": (
        "Hello. Answer in your own words, and ask for a hint whenever you like.",
        "Hello. Tell me what you think, even if you aren't sure, and I'll help from there.",
    ),
    "next_question": ("Here's the next one.", "Let's try another.", "On to the next question.", "Now a new question."),
    "revisit": (
        "Let's go back to one from earlier and see what has stuck.",
        "Here's one that we worked through together. Have another go.",
        "Back to an earlier question, to see what you remember.",
    ),
    "revisit_at_once": (
        "Now that you've seen the answer, try it in your own words.",
        "Your turn: explain it back to me in your own words.",
    ),
    "resume": ("Welcome back. We were working on this:", "Good to see you again. This was our question:"),
    "resume_help": ("And I had just asked:", "We had got as far as this:"),
    "changed": (
        "This lesson has been edited, so let's start afresh from here.",
        "The lesson has changed, so we'll restart here.",
    ),
    # Feedback, by the name of the rule that chose it
    "right": ("Yes: {}.", "That's right: {}.", "Good: {}.", "Exactly: {}.", "Right: {}.", "Correct: {}."),
    "right_last": ("Yes, that's the last piece.", "Right, and that completes it.", "Good, that's what was missing."),
    "right_all": (
        "Excellent, that's the whole answer.",
        "Very good. You've covered it all.",
        "Spot on. Nothing missing.",
    ),
    "probably_right": (
        "I think you have it: {}.",
        "If I follow you, yes: {}.",
        "That sounds right. I'd put it like this: {}.",
    ),
    "partly_right": ("Part of that is right: {}.", "You have part of it: {}."),
    "that_much_right": (
        "This much is right: {}. But I don't think the rest is.",
        "I agree with this: {}. But some of the rest isn't right.",
    ),
    "misconception": ("That's a common idea, but it isn't right.", "Many people think so, but no.", "Not quite."),
    "possible_misconception": ("Be careful here.", "There's one thing to watch out for."),
    "but": ("One thing needs fixing, though.", "But be careful with the rest."),
    "untrue": ("This part isn't right: “{}”.", "The mistake is here: “{}”."),
    "contradiction": ("I don't think that's right.", "Hmm, that's not how it works.", "Not quite right, I'm afraid."),
    "wrong_answer": ("That isn't the right answer.", "No, that's not it.", "That isn't right, I'm afraid."),
    "refused": ("“{}” doesn't count here.", "I can't accept “{}” for this question."),
    "as_before": ("Remember: {}.", "We found this earlier: {}."),
    "right_reply": ("Yes.", "Yes, that's right.", "Yes, good."),
    "other_way": ("Actually, the answer to that is {}.", "In fact, it's a {}."),
    "hints_reply": ("The reply I had in mind was “{}”.", "I would have said “{}”."),
    "parroted": (
        "Those are my words, and I'd like to hear yours.",
        "That's how I put it, so it doesn't tell me what you think.",
    ),
    "noted": ("All right.", "OK.", "Fair enough."),
    "repeated": ("Yes, we have that already.", "We've got that part.", "That one we've covered."),
    "repeated_unmatched": (
        "I did see that, but I'm after something else.",
        "You've mentioned that, but I'm looking for a different idea.",
    ),
    "other_answer": (
        "That's not the answer I had in mind.",
        "I was thinking of something else.",
        "I was after something different.",
    ),
    "key_word": (
        "That comes into it, but I need more than a word or two.",
        "That belongs in the answer, though it isn't the whole idea.",
    ),
    "near_answer": ("That may be close, but I can't be sure.", "You might mean the same thing as I do."),
    "on_the_way": ("You're on the right track.", "That's getting close.", "You're partway there."),
    "near": ("You may be on to something.", "That could be part of it.", "That might be close."),
    "true_remark": (
        "That's true, though it isn't one of the points I'm looking for.",
        "True, but this question is after something else.",
    ),
    "unmatched": (
        "I don't see one of the points I'm looking for there.",
        "As far as I can tell, that isn't one of the points I'm after.",
        "I'm looking for a different point, I think.",
    ),
    "put_right": ("The reading puts it this way: “{}”", "Here's what the reading says: “{}”"),
    # Help
    "pump": (
        "What else?",
        "What can you add?",
        "There's more to it. What else matters here?",
        "What else can you tell me?",
    ),
    "pump_last": ("There's one more part. What is it?", "One piece is still missing. What could it be?"),
    "pump_count": ("There are {} more to find. What else?", "I need {} more. What can you add?"),
    "pump_again": ("What is your answer now?", "Can you have another go?"),
    "pump_first": ("What else could answer the question?", "What else might matter here?"),
    "pump_own": ("How would you put it?", "What would you say is the main point?"),
    "new_hint": (
        "Now for another part.",
        "There's another part to it.",
        "Try this next.",
        "Here's something else to consider.",
    ),
    "first_hint": ("Let's take it a step at a time.", "Let's start here.", "Here's a way in."),
    "hint_question": ("What does that suggest?", "What do you make of that?", "Where does that lead you?"),
    "prompt": ("Let's narrow it down.", "Let me ask more directly.", "Here's a smaller question."),
    "apply": ("Now use that here.", "With that in mind, try this.", "Now link that to our question."),
    "checking": ("Let me check that I follow.", "Let's pin one thing down.", "I want to be sure."),
    "another_answer": ("This has a {} answer.", "Now look for a {} point."),
    "step_back": ("Let's step back a little.", "Let's come at it from further back."),
    "second_try": ("Try it this way.", "Let me ask it differently."),
    "cue": ("The word I have in mind starts with {}.", "I'm thinking of a word that begins with {}."),
    "assertion": (
        "Here's the idea: {}.",
        "This is the point: {}.",
        "This is what I had in mind: {}.",
        "I'll give you this one: {}.",
    ),
    "my_wording": ("Here is how I'd put it: {}.", "In my words: {}."),
    "given_answer": ("Here's what I was after: {}.", "I'll tell you this one: {}."),
    "summary": ("To sum up: {}", "Putting it together: {}", "In short: {}", "So, the full answer: {}"),
    "summary_choice": ("All of these would count: {}", "Here are all the answers that count: {}"),
    "summary_said": ("That is the whole answer.", "That's all there is to this one."),
    "skipped_summary": ("For the record: {}", "Here's the answer, in case it helps: {}"),
    "reminder": ("Here's a reminder: {}", "The part to hold on to: {}", "Worth remembering: {}"),
    "remembered": ("You remembered it.", "So that has stuck."),
    # Replies to turns that are not answers
    "dont_know": ("That's all right.", "No problem.", "Not to worry.", "That's fine, we'll get there.", "That's OK."),
    "struggling": (
        "This is tricky, and being stuck is part of learning it.",
        "Lots of people find this hard at first.",
    ),
    "nothing_more": ("That's fine.", "Then let me help."),
    "hint_request": ("Of course.", "Sure.", "Happy to help."),
    "explain": ("Perhaps this will make it clearer.", "See if this helps."),
    "which_part": ("Let's look at the part that I haven't found yet.", "This should show you what I'm still after."),
    "tell_me": ("It will stick better if you find it, so I'll help you there.", "Have one more try with some help."),
    "skip": ("All right, we'll leave that one.", "OK, let's move on.", "Fine, we'll skip it."),
    "repeat": ("Here it is again.", "Here it is once more."),
    "back": ("Back to my question.", "Now, where were we?", "Let's pick up again."),
    "social": ("Take your time.", "Have a go when you're ready.", "Even a guess is useful."),
    "go_on": ("Go on, then.", "Tell me more."),
    "hello": ("Hello!", "Hi there."),
    "thanks": ("You're welcome.", "Glad to help."),
    "sorry": ("No need to apologise.", "No harm done."),
    "silence": (
        "I didn't get anything there. A guess is fine, or ask for a hint.",
        "Type whatever comes to mind, or say 'hint'.",
    ),
    "no_words": ("I can only follow words, I'm afraid.", "I'll need that in words."),
    "too_long": (
        "That's more than I can read at once ({} characters). Please give me the main point in a few sentences.",
        "I can read up to {} characters at a time. Please try a shorter version.",
    ),
    "who": (
        "I'm a computer program, not a person. I know only this lesson, and I can misread you.",
        "I'm a tutoring program. I compare what you type with this lesson's answers, and I'm not always right.",
    ),
    "personal": (
        "I'm only a program, so there isn't much to tell.",
        "I'm a program, and this lesson is all that I know.",
    ),
    "doubt": (
        "I go by this lesson's answers, and I can misread you. If you still disagree, do ask your teacher.",
        "It's good to question things. That is what this lesson says, and your teacher can tell you more.",
    ),
    "bored": (
        "I hear you. You can say 'skip' for a new question, or 'quit' to stop.",
        "Let's keep it short, then. 'Skip' and 'quit' are always there.",
    ),
    "abuse": (
        "I can tell this is frustrating. I'm here to help, and you can say 'skip' or 'quit'.",
        "Let's keep it friendly. I'm glad to help if you're stuck.",
    ),
    "standing": (
        "This is question {} of {}, and you have {} of its {}.",
        "We're on question {} of {}. So far you have {} of its {}.",
    ),
    "disputed": (
        "Sorry, I may have missed it. I've marked that for your teacher to check.",
        "You may well have, and I can misread. I'll flag it for your teacher.",
    ),
    "upheld": ("You did, and I missed it. Sorry: {}.", "So you did, I'm sorry. You have it: {}."),
    "not_yet_said": ("I don't have an answer from you on this one yet.", "I haven't seen it for this question yet."),
    "quoted": ("The reading says: “{}”", "This is the nearest thing in the reading: “{}”"),
    "only_defined": ("I can only tell you this much. {}", "All I have is the definition. {}"),
    "no_answer": (
        "I don't know, I'm afraid. That's one for your teacher.",
        "I can't find that in this lesson, so I'd better not guess.",
    ),
    "no_definition": (
        "This lesson doesn't define that, so please look it up or ask your teacher. You can also say 'hint'.",
        "I have no definition of that, so try a dictionary or your teacher. I can give you a hint if you ask.",
    ),
    "would_leak": (
        "I'll hold that back for now, as it's part of the answer.",
        "Answering that would give the game away, so here's a nudge instead.",
    ),
    "my_question": (
        "That's just what I'd like you to work out.",
        "That's my question to you, so let's work on it together.",
    ),
    "why": ("Let's work out why together.", "The reason will be clearer once we have all the pieces."),
    "support": (
        "I'm so sorry that you're feeling this way. You matter more than this lesson. I'm only a program, so please "
        "talk to {} today. If you might be in danger, call your local emergency number or a crisis line now.",
        "That sounds very hard, and you don't have to face it alone. Please tell {} how you feel. If you are not safe "
        "right now, call your local emergency number or a crisis line.",
    ),
    "check_in": ("The lesson can wait. Would you like to carry on?", "It's fine to stop here. Do you want to go on?"),
    "stop_for_now": ("Let's stop here for today. Please take care of yourself.",),
    # The end
    "finished_well": ("That's the end of the lesson, and you did very well.",),
    "finished": ("That's the end of the lesson. Thanks for working through it.",),
    "finished_weakly": ("That's the end of the lesson. These ideas take time, and another go will help.",),
    "goodbye": ("All right, let's stop there. Goodbye for now.",),
}
