title: Water
description: Two questions about water.
questions:
  - id: secret-ice
    ask: Why does ice float on water?
    expectations:
      - id: secret-density
        text: Ice is less dense than the liquid.
        hints: [How does a litre of one compare with a litre of the other?]
        prompts: [{ask: "Ice has a lower what?", answer: density}]
      - id: secret-lattice
        text: Hydrogen bonds hold the molecules in an open lattice.
        hints: [What keeps the particles apart?]
        prompts: [{ask: "Which element names the bonds?", answer: hydrogen}]
    misconceptions:
      - {id: secret-air, text: Trapped air bubbles lift it up., correction: Even clear ice floats.}
  - id: secret-sweat
    ask: Why does sweating cool you?
    expectations:
      - id: secret-heat
        text: Evaporation takes heat from the skin.
        hints: [Where do the drops go?]
        prompts: [{ask: "What does evaporation take away?", answer: heat}]
