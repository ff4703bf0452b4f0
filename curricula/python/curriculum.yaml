version: 2
title: First steps in Python
description: "Reading small programs: variables, decisions, loops, lists and functions."
age: 14
reading: reading.md

glossary:
  append: The append method adds an item to the end of a list.
  argument: An argument is a value that is given to a function when it is called.
  block: A block is a group of lines with the same indentation.
  boolean: A Boolean is a value that is either True or False.
  branch: A branch is one of the blocks of code that an if statement chooses between.
  bug: A bug is a mistake in a program.
  call: To call a function is to make it run.
  concatenation: Concatenation is putting pieces of text end to end.
  condition: A condition is an expression that Python tests to decide what to do next.
  def: The keyword def starts the definition of a function.
  float: A float is a number with a decimal point.
  function: A function is a named block of code that does one job.
  indentation: Indentation is the space at the start of a line.
  index: An index is the number that gives an item's position in a list.
  infinite loop: An infinite loop is one that never ends.
  integer: An integer is a whole number.
  item: An item is one of the values in a list.
  iteration: An iteration is one pass through a loop.
  list: A list is a value that holds several other values in order.
  loop: A loop is a piece of a program that repeats.
  method: A method is a function that belongs to a value, and is called with a dot.
  mutable: A value is mutable if it can be changed after it is made.
  operator: An operator is a symbol that does something to values, such as + or *.
  parameter: A parameter is a name in a function's definition for a value that it will be given.
  power: A power says how many copies of a number are multiplied together.
  range: The range function supplies a sequence of whole numbers.
  statement: A statement is one instruction in a program.
  string: A string is a piece of text, written between quotation marks.
  type: A value's type is the kind of data that it is.
  value: A value is a piece of data, such as a number or some text.
  variable: A variable is a name that refers to a value.
  while loop: A while loop repeats its block for as long as its condition is true.

questions:
  - id: equals
    ask: What is the difference between `score = 10` and `score == 10`?
    expectations:
      - id: assigns
        text: A single equals sign assigns a value to a variable.
        also: [The first one sets score to 10., "= stores a value in the variable."]
        hints:
          - {ask: "Suppose that `score` is 7. Is it still 7 after the line `score = 10`?", answer: [no]}
          - {ask: "Is `score = 10` an order or a question?", answer: [an order, order, a command, an instruction]}
        prompts:
          - {ask: "What does a single equals sign do with the value on its right?", answer: [assigns it, assign, stores it, sets the variable, saves it, assignment]}
      - id: compares
        text: A double equals sign compares two values.
        also: [The second one checks whether score is 10., "== tests if two things are equal and gives True or False."]
        hints:
          - {ask: "Which of the two would you expect to see just after the word `if`?", answer: [score == 10, the second, the double one, "=="]}
          - {ask: "If `score` is 7, what would `print(score == 10)` show?", answer: ["False"]}
        prompts:
          - {ask: "What does a double equals sign do with the values on each side?", answer: [compares them, compare, checks them, tests them, comparison, checks if they are equal]}
    misconceptions:
      - id: same
        text: The two signs do the same thing.
        correction: They cannot be swapped. Python refuses to run `if score = 10:` at all.
    summary: "`=` assigns a value to a variable. `==` compares two values, gives `True` or `False`, and changes nothing."

  - id: operators
    ask: |
      What number does this program print?
      ```python
      print(2*3*4 - 2**3)
      ```
    expectations:
      - id: result
        text: "16"
        form: {kind: number, working: ["2 * 3 * 4 = 24", "2^3 = 8", "24 - 8"]}
        hints:
          - {ask: "One star multiplies. What is `2*3*4`?", answer: ["24"]}
          - {ask: "Two stars raise a number to a power. What is `2**3`?", answer: ["8"]}
        prompts:
          - {ask: "What is left when the power is taken from the product?", answer: ["16"]}
    misconceptions:
      - id: times
        text: "18"
        form: number
        correction: That treats `2**3` as 2 times 3. Two stars mean a power.
    summary: "`2**3` is 8 and `2*3*4` is 24. The subtraction comes last, so the program prints 16."

  - id: input
    ask: |
      The user types 5, and this program prints 55, not 10. Why, and how would you fix it?
      ```python
      n = input()
      print(n + n)
      ```
    expectations:
      - id: string
        text: The input function returns a string.
        also: [n is text rather than a number., Python treats the 5 as a string.]
        hints:
          - {ask: 'The user might just as well have typed "hello". What sort of value would that be?', answer: [a string, text, str]}
          - {ask: 'Are `5` and `"5"` the same thing to Python?', answer: [no]}
        prompts:
          - {ask: "What type of value does `input` always give back?", answer: [a string, string, str, text]}
      - id: joins
        text: The plus sign joins two strings together.
        also: [Adding strings concatenates them., The two fives are stuck next to each other.]
        hints:
          - {ask: 'What would `"sun" + "day"` give?', answer: [sunday]}
          - {ask: "Does 55 look like a sum, or like two things side by side?", answer: [side by side, two things side by side]}
        prompts:
          - {ask: "What does `+` do to two pieces of text?", answer: [joins them, joins, concatenates, concatenation, sticks them together, puts them together]}
      - id: convert
        text: Convert the input to a number with int.
        also: [Use int(input())., Cast n to an integer or a float first.]
        hints:
          - {ask: "What type would `n` need to be for `+` to do arithmetic?", answer: [a number, an integer, int, float]}
          - {ask: "The function `str` turns a number into text. Is there one that goes the other way?", answer: [yes, int]}
        prompts:
          - {ask: 'Which function turns `"5"` into a whole number?', answer: [int, int(), int(n)]}
    misconceptions:
      - id: eleven
        text: Python multiplies the number by 11.
        correction: That happens to fit 5. But type 12, and the program prints 1212.
    summary: "`input` returns a string, and `+` joins strings together. Convert it first, with `n = int(input())`."

  - id: elif
    ask: |
      With a mark of 90, this program prints Pass and not Distinction. Why, and how would you fix it?
      ```python
      if mark >= 50:
          print("Pass")
      elif mark >= 80:
          print("Distinction")
      ```
    expectations:
      - id: first-true
        text: A mark of 90 makes the first condition true.
        also: ["90 is also more than 50.", The mark passes the test for 50 first.]
        hints:
          - {ask: "Python reads from top to bottom. Which number does it compare the mark with first?", answer: ["50"]}
          - {ask: "Is 90 at least 50?", answer: [yes]}
        prompts:
          - {ask: "What is the value of `mark >= 50` when the mark is 90?", answer: ["true"]}
      - id: skips
        text: Python skips the later branches once one condition is true.
        also: [The elif is never checked., Only the first matching branch runs.]
        examples: [{text: Python picks the condition that fits best., label: wrong}]
        hints:
          - {ask: "The word `elif` is short for two words. Which two?", answer: [else if]}
          - {ask: '"If it is raining take a coat, otherwise check the wind." It is raining. Do you check the wind?', answer: [no]}
        prompts:
          - {ask: "Once one branch has run, what does Python do with the branches below it?", answer: [skips them, skips, ignores them, nothing, does not check them]}
      - id: reorder
        text: Test for the higher mark first.
        also: [Swap the two conditions round., Put the check for 80 before the check for 50.]
        hints:
          - {ask: "Which is the harder test to pass, the one for 50 or the one for 80?", answer: ["80", the one for 80]}
          - {ask: "To sort stones with two sieves, does the coarse one or the fine one go on top?", answer: [the coarse one, coarse]}
        prompts:
          - {ask: "Which test should come first?", answer: [the higher mark, "80", mark >= 80, distinction, the second one]}
    misconceptions:
      - id: best-fit
        text: Python picks the condition that fits best.
        correction: Python has no idea of a best fit. To it, each condition is simply true or false.
    summary: A mark of 90 makes the first condition true, so Python skips the `elif`. Test for the higher mark first.

  - id: range
    ask: |
      What is the last number that this loop prints?
      ```python
      for n in range(2, 11, 3):
          print(n)
      ```
    expectations:
      - id: last
        text: "8"
        form: number
        hints:
          - {ask: "The three arguments are the start, the stop and the step. By how much does `n` go up each time?", answer: ["3", three]}
          - {ask: "`range(4)` gives 0, 1, 2 and 3. Is the stop value itself ever included?", answer: [no]}
        prompts:
          - {ask: "Going up from the start in steps, what is the last number before the stop?", answer: ["8"]}
    misconceptions:
      - id: stop-included
        text: "11"
        form: number
        correction: A range ends just before its stop value, so that value is never printed.
      - id: step-ignored
        text: "10"
        form: number
        correction: That would be right with a step of 1. Look at the third argument.
    summary: The loop starts at 2 and goes up by 3, ending before 11. It prints 2, 5 and 8.

  - id: endless-loop
    ask: |
      This loop was meant to count down from 3. Why does it never end, and how would you fix it?
      ```python
      count = 3
      while count > 0:
          print(count)
      ```
    expectations:
      - id: unchanged
        text: The value of count never changes.
        also: [count stays at 3 for ever., count is always greater than 0., The condition is always true.]
        hints:
          - {ask: "What does the loop print on its second time round?", answer: ["3"]}
          - {ask: "Does printing a variable alter it?", answer: [no]}
        prompts:
          - {ask: "What happens to the value of `count` from one pass to the next?", answer: [never changes, nothing, it stays the same, stays at 3]}
      - id: subtract
        text: Subtract one from count inside the loop.
        also: [Add the line count = count - 1., Put count -= 1 in the loop., Decrease count each time round.]
        hints:
          - {ask: "What would `count` have to reach for the loop to stop?", answer: ["0", zero]}
          - {ask: "In a countdown, how do you get from each number to the next?", answer: [take away one, subtract 1, minus 1, go down by one]}
        prompts:
          - {ask: "What should be done to `count` on each pass?", answer: [subtract one, subtract 1, decrease it, decrement it, take away 1, count = count - 1, count -= 1]}
    misconceptions:
      - id: automatic
        text: A while loop counts down by itself.
        correction: A `while` loop only tests its condition and repeats its block. It does no counting of its own.
    summary: The value of `count` never changes, so the condition stays true. Put `count = count - 1` inside the loop.

  - id: index
    ask: |
      The list has three items, so why does this program fail, and what is the error called?
      ```python
      pets = ["cat", "dog", "fish"]
      print(pets[3])
      ```
    expectations:
      - id: from-zero
        text: List indexes start at zero.
        also: [Python counts positions from 0., The first item is at index 0.]
        hints:
          - ask: What do you think `pets[1]` gives?
            answer: [dog, the dog]
            picture:
              file: pictures/indexes.svg
              description: The list pets as three boxes, holding cat, dog and fish, with the indexes 0, 1 and 2 written under them.
          - {ask: "In a British lift, is the floor that you walk in on called floor 1?", answer: [no]}
        prompts:
          - {ask: "At what number do list indexes start?", answer: [zero, "0"]}
      - id: error
        text: IndexError
        also: [index error]
        form: name
        hints:
          - {ask: "Python names an error after whatever was wrong. Was that the list, or the position asked for?", answer: [the position, position, the index]}
          - {ask: "Text that cannot be made into a number gives a `ValueError`. By the same pattern, what would this be?", answer: [IndexError, index error]}
        prompts:
          - {ask: "Which error does Python raise for a position that is not in a list?", answer: [IndexError, index error]}
    misconceptions:
      - id: text
        text: A list cannot hold text.
        correction: A list can hold values of any type. The first line of this program is fine.
    summary: List indexes start at zero, so the three items are at 0, 1 and 2. The fish is `pets[2]`, and `pets[3]` raises an `IndexError`.

  - id: two-names
    ask: |
      This program never appends to `a`, yet it prints `[1, 2, 3]`. Why, and how could you keep `a` unchanged?
      ```python
      a = [1, 2]
      b = a
      b.append(3)
      print(a)
      ```
    expectations:
      - id: same-list
        text: Both names refer to the same list.
        also: [a and b point to one object., b = a does not make a new list.]
        hints:
          - ask: How many lists has the program made by the end of its second line?
            answer: [one, "1"]
            picture:
              file: pictures/names.svg
              description: Two labels, a and b. An arrow leads from each of them to a single box that holds the list 1, 2.
          - {ask: "Robert is also called Bob. If Bob gets a haircut, does Robert?", answer: [yes]}
        prompts:
          - {ask: "After `b = a`, what do the two names refer to?", answer: [the same list, one list, the same object, the same thing]}
      - id: copy
        text: To get a separate list, make a copy.
        also: [Use b = a.copy()., "Write b = list(a) or b = a[:]."]
        hints:
          - {ask: "You want to scribble on a worksheet and leave the original clean. What do you do first?", answer: [copy it, photocopy it, make a copy]}
          - {ask: "How many lists would there need to be for `a` and `b` to differ?", answer: [two, "2"]}
        prompts:
          - {ask: "What should `b` be given in place of the list itself?", answer: [a copy, copy, a.copy(), a duplicate, a new list]}
    misconceptions:
      - id: reruns
        text: Python runs the line b = a again after every change.
        correction: Each line runs once, in order. Python does not go back to keep things in step.
    summary: Assignment does not copy, so both names refer to the same list. Use `b = a.copy()` to get a separate one.

  - id: print-or-return
    ask: Inside a function, what is the difference between `print(total)` and `return total`?
    expectations:
      - id: displays
        text: The print function displays a value on the screen.
        also: [print just shows the value to the user., print writes it to the console.]
        hints:
          - {ask: "Is `print` meant for a person, or for the rest of the program?", answer: [a person, person, the user]}
          - {ask: 'Where do you look to find the result of `print("hello")`?', answer: [the screen, the console, the terminal]}
        prompts:
          - {ask: "Where does `print` send a value?", answer: [the screen, screen, the console, the terminal, the display, the output]}
      - id: hands-back
        text: The return statement hands a value back to the calling code.
        also: [return lets the rest of the program use the result., return sends the result back to where the function was called.]
        hints:
          - {ask: 'The line `size = len("cat")` shows nothing. Can later lines still use the 3?', answer: [yes]}
          - {ask: "You ask a friend to work out a sum that you need for your next step. Should they tell the room, or pass you the answer?", answer: [pass me the answer, pass it, give it to me]}
        prompts:
          - {ask: "To what does `return` hand its value?", answer: [the calling code, the caller, the code that called it, the program, the rest of the program]}
    misconceptions:
      - id: same
        text: print and return do the same thing.
        correction: They can look alike when you try them in the shell. But try doing arithmetic with the result of a function that only prints.
    summary: "`print` displays a value on the screen, while `return` hands it back to the calling code. A function with no `return` gives back `None`."

  - id: why-functions
    ask: Give two reasons why programmers divide a long program into functions.
    need: 2
    expectations:
      - id: reuse
        text: A function lets you reuse code.
        also: [You do not have to write the same code again., You can call a function many times.]
        hints:
          - {ask: "Your game needs to roll a die in twelve places. Would you like to type the same lines twelve times?", answer: [no]}
          - {ask: 'Why does a song sheet just say "chorus" after each verse?', answer: [to avoid repeating it, so it is written once, it saves space]}
        prompts:
          - {ask: "What does a function let you do with code that you have written once?", answer: [reuse it, reuse, use it again, call it again, repeat it]}
      - id: readable
        text: Functions make a program easier to read.
        also: [Good names make the code easier to understand., Functions keep the code organised.]
        hints:
          - {ask: "Could you guess what `work_out_tax()` does without looking inside it?", answer: [yes]}
          - {ask: "Why are long books divided into chapters with titles?", answer: [easier to read, to find things, easier to follow]}
        prompts:
          - {ask: "Well-named functions make a program easier to do what with?", answer: [read, understand, follow]}
      - id: testable
        text: A function can be tested on its own.
        also: [Functions make bugs easier to find., Small pieces are easier to debug.]
        hints:
          - {ask: "Would you rather look for a mistake in ten lines or in a thousand?", answer: [ten, ten lines, "10"]}
          - {ask: "What does a car maker do with each engine before it goes into a car?", answer: [tests it, test it, checks it]}
        prompts:
          - {ask: "What can you do to one function by itself, to be sure that it works?", answer: [test it, test, check it, debug it]}
      - id: one-place
        text: A change has to be made in only one place.
        also: [Functions make a program easier to maintain., You only need to update the code once.]
        hints:
          - {ask: "The same formula is pasted in a dozen places, and it turns out to be wrong. How many edits do you need?", answer: [twelve, "12"]}
          - {ask: "What could go wrong if you corrected only eleven of them?", answer: [one is still wrong, a bug, they disagree]}
        prompts:
          - {ask: "If the formula is in a function, in how many places must you change it?", answer: [one, "1", one place, once]}
      - id: team
        text: Functions let several people share the work.
        also: [Different programmers can write different functions.]
        hints:
          - {ask: "Could five people easily write one long paragraph at the same time?", answer: [no]}
          - {ask: "How does a group get a big project done quickly?", answer: [split it up, divide the work, share it]}
        prompts:
          - {ask: "What can a team do with the work once it is divided into functions?", answer: [share it, share, split it, divide it]}
    misconceptions:
      - id: faster
        text: Functions make the program run faster.
        correction: The same statements still have to be carried out. The gain is for the people who work on the program.
    summary: Functions let you reuse code and make it easier to read. Each can be tested on its own and changed in one place, and a team can share them out.
