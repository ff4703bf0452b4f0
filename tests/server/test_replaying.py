def test_a_running_servers_conversations_replay_unchanged(serve, session, window, answers, database, run):
    client = serve(database=database)
    session(client, student="Ada").say("/hint", *answers, "/continue", "/quit")
    chat = window(client)
    chat.say("Cats sleep.")
    chat.redo(answers[0])
    result = run("replay", database)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "0 of 11 turns changed" in result.stdout
