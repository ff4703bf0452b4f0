version: 2
title: Expressions and equations
description: Simplifying, expanding, factorising and solving, and the equation of a line.
age: 14
reading: reading.md

glossary:
  area: The area of a rectangle is its length times its width.
  axis: An axis is one of the two numbered lines of a graph. The y-axis is the upright one.
  bracket: Brackets group part of an expression, so that it is treated as one thing.
  coefficient: A coefficient is the number that multiplies a letter.
  equation: An equation is a statement with an equals sign between two expressions.
  expand: To expand is to multiply out the brackets.
  expression: An expression is a piece of mathematics made of numbers, letters and operations, with no equals sign.
  factor: A factor is one of the things that are multiplied to make a product.
  factorise: To factorise an expression is to write it as a product, using brackets.
  fraction: A fraction shows its top divided by its bottom.
  gradient: The gradient of a line is how far it rises for each one unit across.
  inequality: An inequality says that one expression is less than, or greater than, another.
  intercept: The intercept is the value of y where a line crosses the y-axis.
  inverse: An inverse operation is one that undoes another, as division undoes multiplication.
  like terms: Like terms have exactly the same letters, raised to the same powers.
  power: A power is a small raised number, such as the 2 in $x^2$.
  product: A product is the result of multiplying.
  quadratic: A quadratic is an expression whose highest power is a square.
  root: A root of an equation is another name for a solution.
  simplify: To simplify an expression is to write it in a shorter form that has the same value.
  solution: A solution is a value that makes an equation or an inequality true.
  solve: To solve an equation is to find the values of its letter that make it true.
  substitute: To substitute is to put a number in place of a letter.
  term: A term is one of the parts of an expression that are added or subtracted, or one number in a sequence.
  variable: A variable is a letter that stands for a number.

questions:
  - id: like-terms
    ask: Simplify $5a + 3b - 2a + b$.
    expectations:
      - id: result
        text: "3a + 4b"
        form: {kind: algebra, written: simplified}
        hints:
          - {ask: "Each term keeps the sign in front of it. What is $5a - 2a$?", answer: ["3a"]}
          - {ask: "A letter on its own counts once. What is $3b + b$?", answer: ["4b"]}
        prompts:
          - {ask: "With the like terms collected, what is the whole expression?", answer: ["3a + 4b"]}
    misconceptions:
      - id: joined
        text: "7ab"
        form: algebra
        correction: That would mean 7 times a times b. Terms with different letters cannot be collected into one.
      - id: lost-sign
        text: "7a + 4b"
        form: algebra
        correction: Look at the sign in front of $2a$. That term is being taken away.
    summary: "Collect the like terms: $5a - 2a = 3a$ and $3b + b = 4b$. That gives $3a + 4b$."

  - id: both-sides
    ask: To solve $2x + 3 = 11$, we start by taking 3 from both sides. Why must it be both sides, and what is the aim of steps like this?
    picture:
      file: pictures/balance.svg
      description: A level balance. On the left are two boxes marked x and three weights marked 1. On the right are eleven weights marked 1.
    expectations:
      - id: equal
        text: Doing the same thing to both sides keeps the sides equal.
        also: [The equation has to stay balanced., "If you changed only one side, the two sides would no longer be the same."]
        hints:
          - {ask: "What would a level balance do if you lightened one pan only?", answer: [tip, it would tip, tilt, become unbalanced]}
          - {ask: "Two people have the same amount of money, and each spends 3 pounds. Who has more now?", answer: [neither, they have the same, nobody]}
        prompts:
          - {ask: "What do the two sides remain if you do the same to each?", answer: [equal, balanced, the same, level]}
      - id: alone
        text: The aim is to get the letter on its own.
        also: [We want to get x by itself., We want to isolate x., It undoes the adding of 3 and leaves just 2x.]
        hints:
          - {ask: "Which tells you the value straight away, $2x + 3 = 11$ or $x = 4$?", answer: [the second, the second one]}
          - {ask: "Is it easier to weigh a box by itself, or with other things in the same pan?", answer: [by itself, alone]}
        prompts:
          - {ask: "Where are we trying to get x, so that we can read off its value?", answer: [on its own, by itself, alone, isolated]}
    misconceptions:
      - id: answer-next
        text: The equals sign means that the answer comes next.
        correction: That is how it works on a calculator. In an equation it compares what is on its left with what is on its right.
    summary: Doing the same to both sides keeps them equal. Taking 3 away undoes the addition, which is a step towards getting $x$ on its own.

  - id: letters-both-sides
    ask: Solve $5x - 4 = 2x + 11$.
    expectations:
      - id: result
        text: x = 5
        form: {kind: algebra, working: ["3x - 4 = 11", "3x = 15"]}
        hints:
          - {ask: "Gather the letters on one side. What is left on the left when you take $2x$ from both sides?", answer: ["3x - 4", "3x - 4 = 11"]}
          - {ask: "You have $3x - 4 = 11$. Add 4 to both sides. What does $3x$ equal?", answer: ["15", "3x = 15"]}
        prompts:
          - {ask: "If $3x = 15$, what is $x$?", answer: [x = 5, "5"]}
    misconceptions:
      - id: subtracted
        text: x = 7/3
        form: algebra
        correction: It looks as if you took 4 from 11. The 4 is being subtracted, so undo it by adding.
      - id: added
        text: x = 15/7
        form: algebra
        correction: It looks as if you added $2x$ on the left. To remove it from the right, subtract it from both sides.
    summary: Take $2x$ from both sides and add 4, which gives $3x = 15$. So $x = 5$, and both sides come to 21.

  - id: fraction
    ask: Solve $\frac{2x + 1}{3} = 5$.
    expectations:
      - id: result
        text: x = 7
        form: {kind: algebra, working: ["2x + 1 = 15", "2x = 14"]}
        hints:
          - {ask: "The whole of the top has been divided by 3. Which operation undoes that?", answer: [multiply by 3, multiplying, multiplication, times 3]}
          - {ask: "Multiply both sides by 3. What does $2x + 1$ equal?", answer: ["15", "2x + 1 = 15"]}
        prompts:
          - {ask: "If $2x + 1 = 15$, what is $x$?", answer: [x = 7, "7"]}
    misconceptions:
      - id: subtracted-first
        text: x = 6
        form: algebra
        correction: It looks as if you took away the 1 first. The 1 is divided by 3 as well, so clear the fraction before anything else.
      - id: added
        text: x = 8
        form: algebra
        correction: It looks as if you added 1. The 1 is being added already, so undo it by subtracting.
    summary: Multiply both sides by 3 to get $2x + 1 = 15$. Then $2x = 14$, so $x = 7$.

  - id: expand
    ask: The rectangle has sides $x + 3$ and $x + 4$. Expand and simplify $(x + 3)(x + 4)$ to find its area. Type a square as x^2.
    picture:
      file: pictures/rectangle.svg
      description: A rectangle cut into four pieces. Its top is split into lengths x and 4, and its side into lengths x and 3.
    expectations:
      - id: result
        text: x^2 + 7x + 12
        form: {kind: algebra, written: expanded}
        hints:
          - {ask: "Each of the four pieces is one product. What is the area of the smallest, which is 3 by 4?", answer: ["12"]}
          - {ask: "Two pieces are strips, one $x$ by 4 and one $x$ by 3. What is their area together?", answer: ["7x"]}
        prompts:
          - {ask: "What do the areas of all four pieces add up to?", answer: [x^2 + 7x + 12]}
    misconceptions:
      - id: two-pieces
        text: x^2 + 12
        form: algebra
        correction: That covers only two of the four pieces. Every term in one bracket multiplies every term in the other.
      - id: added
        text: "2x + 7"
        form: algebra
        correction: That adds the two sides. Brackets that stand side by side are multiplied.
    summary: The four pieces are $x^2$, $4x$, $3x$ and 12, so the area is $x^2 + 7x + 12$.

  - id: square-of-sum
    ask: A student writes $(a + b)^2 = a^2 + b^2$. What does squaring a bracket really mean, and which term has the student left out?
    expectations:
      - id: meaning
        text: Squaring a bracket means multiplying the bracket by itself.
        also: [It means (a + b) times (a + b)., You write the bracket twice and multiply them together.]
        hints:
          - {ask: "How would you write $7^2$ as a multiplication?", answer: ["7 x 7", "7 times 7", "7*7"]}
          - {ask: "Does the power belong to each letter separately, or to the whole bracket?", answer: [the whole bracket, the bracket, whole]}
        prompts:
          - {ask: "To square a bracket, what do you multiply it by?", answer: [itself, the same bracket, a + b]}
      - id: missing
        text: "2ab"
        form: algebra
        hints:
          - {ask: "When two brackets of two terms each are multiplied, how many products are there?", answer: ["4", four]}
          - {ask: "Two of the products are $a^2$ and $b^2$. What is one of the others?", answer: [ab, ba]}
        prompts:
          - {ask: "What do the two middle products add up to?", answer: ["2ab"]}
    misconceptions:
      - id: doubling
        text: Squaring a bracket means doubling it.
        correction: Doubling 5 gives 10, but the square of 5 is 25. They are different operations.
    summary: "Squaring means multiplying the bracket by itself: $(a + b)(a + b) = a^2 + 2ab + b^2$. The student left out $2ab$."

  - id: factorise
    ask: Factorise $x^2 + 2x - 15$.
    expectations:
      - id: result
        text: "(x + 5)(x - 3)"
        form: {kind: algebra, written: factorised}
        hints:
          - {ask: "You need two numbers that multiply to give $-15$. What must they add up to?", answer: ["2"]}
          - {ask: "Their product is negative. Do they have the same sign, or opposite signs?", answer: [opposite, opposite signs, different]}
        prompts:
          - {ask: "Using two numbers with a product of $-15$ and a sum of 2, what are the two brackets?", answer: ["(x + 5)(x - 3)"]}
    misconceptions:
      - id: signs
        text: "(x - 5)(x + 3)"
        form: algebra
        correction: Expand that, and the middle term comes out as $-2x$. Check the signs.
    summary: The numbers 5 and $-3$ multiply to give $-15$ and add to give 2, so the answer is $(x + 5)(x - 3)$.

  - id: quadratic
    ask: Solve $x^2 - 7x + 10 = 0$.
    expectations:
      - id: result
        text: x = 2 or x = 5
        form: {kind: algebra, working: ["(x - 2)(x - 5) = 0"]}
        hints:
          - {ask: "If two brackets multiply to give zero, what must one of them equal?", answer: ["0", zero]}
          - {ask: "Look for two numbers with a product of 10 and a sum of $-7$. Are they positive or negative?", answer: [negative, both negative]}
        prompts:
          - {ask: "Which two values of $x$ make one of the brackets zero?", answer: [x = 2 or x = 5]}
    misconceptions:
      - id: signs
        text: x = -2 or x = -5
        form: algebra
        correction: Those are the numbers inside the brackets. A solution is the value that makes a bracket equal zero.
    summary: The equation factorises as $(x - 2)(x - 5) = 0$. One bracket must be zero, so $x = 2$ or $x = 5$.

  - id: inequality
    ask: Solve the inequality $1 - 2x > 7$.
    expectations:
      - id: result
        text: x < -3
        form: {kind: algebra, working: ["-2x > 6"]}
        hints:
          - {ask: "Take 1 from both sides. What is $-2x$ greater than?", answer: ["6", "-2x > 6"]}
          - {ask: "We know that $2 < 5$. Is it also true that $-2 < -5$?", answer: [no]}
        prompts:
          - {ask: "Divide both sides of $-2x > 6$ by $-2$. What do you get?", answer: [x < -3]}
    misconceptions:
      - id: not-reversed
        text: x > -3
        form: algebra
        correction: "Try $x = 0$, which fits your answer: is 1 greater than 7? Think about what dividing by a negative number does to the sign."
    summary: Take 1 from both sides to get $-2x > 6$. Dividing by a negative number reverses the sign, so $x < -3$.

  - id: line
    ask: A straight line passes through $(0, 1)$ and $(3, 7)$. What is its equation, in the form $y = mx + c$?
    picture:
      file: pictures/line.svg
      description: A grid with a straight line that rises from left to right through the marked points (0, 1) and (3, 7).
    expectations:
      - id: result
        text: y = 2x + 1
        form: algebra
        hints:
          - {ask: "Between the points the line goes 3 across and 6 up. What is its gradient?", answer: ["2"]}
          - {ask: "At what value of $y$ does the line cross the $y$-axis?", answer: ["1"]}
        prompts:
          - {ask: "With the gradient as $m$ and the intercept as $c$, what is the equation?", answer: [y = 2x + 1]}
    misconceptions:
      - id: swapped
        text: y = x + 2
        form: algebra
        correction: The two numbers have changed places. The gradient is the one that multiplies $x$.
      - id: upside-down
        text: y = x/2 + 1
        form: algebra
        correction: That gradient is upside down. Divide the change in $y$ by the change in $x$.
    summary: The gradient is $\frac{6}{3} = 2$ and the line crosses the $y$-axis at 1, so its equation is $y = 2x + 1$.
